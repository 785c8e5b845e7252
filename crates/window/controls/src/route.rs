//! From devices to people's input queues.

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::MAX_SEATS;
use chainfall_driver::{Everyone, Game, GameKind, GameStarted, Pace};
use chainfall_rules::Button;
use chainfall_ui::{MenuLock, OpenMenu};

use crate::{
    Control, ControlMessage, LabShortcuts, Shortcut,
    bindings::Bindings,
    caps::{KeyCaps, learn_key_caps},
    claims::{PadClaims, Sharing, replace_lost_pads},
    devices::{Devices, Source, read_devices},
};

const MODIFIERS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

/// What is holding a board's button down, kept so that its release finds the same button.
#[derive(Clone, Copy, PartialEq)]
struct Grip {
    /// `None` for fingers.
    source: Option<Source>,
    person: usize,
    button: Button,
}

#[derive(Resource, Default)]
pub(crate) struct Router {
    grips: Vec<Grip>,
    /// Those that are down, and bound to nothing.
    modifiers: Vec<Source>,
    /// Whether each person last pressed something on a pad.
    pub on_pad: [bool; MAX_SEATS],
}

/// Whatever else may want the keys.
#[derive(SystemParam)]
pub(crate) struct Rivals<'w> {
    /// Held while a key is being rebound, or someone types in the debug panel.
    lock: Option<Res<'w, MenuLock>>,
    menu: OpenMenu<'w>,
    pace: Res<'w, Pace>,
}

impl Rivals<'_> {
    fn want_every_key(&self) -> bool {
        self.lock.as_ref().is_some_and(|lock| lock.is_held())
    }

    pub(crate) fn want_play_keys(&self) -> bool {
        self.want_every_key() || self.menu.is_open() || self.pace.paused
    }

    pub(crate) fn want_fingers(&self) -> bool {
        self.menu.is_open() || self.lock.as_ref().is_some_and(|lock| lock.is_pointer_taken())
    }
}

#[derive(SystemParam)]
pub(crate) struct FrameTicks<'w>(Res<'w, Time<Virtual>>, Res<'w, Time<Fixed>>);

impl FrameTicks<'_> {
    /// How many ticks this frame is about to run.
    pub(crate) fn count(&self) -> u64 {
        let Self(frame, fixed) = self;
        (fixed.overstep() + frame.delta()).div_duration_f64(fixed.timestep()) as u64
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Router>()
        .init_resource::<PadClaims>()
        .init_resource::<LabShortcuts>()
        .add_message::<ControlMessage>()
        .add_message::<Shortcut>()
        .add_systems(
            PreUpdate,
            (learn_key_caps, replace_lost_pads, route_presses).chain().after(read_devices),
        )
        .add_observer(|_: On<GameStarted>, mut router: ResMut<Router>| {
            // As in the queues, only a held direction lasts into a new game.
            router.grips.retain(|grip| matches!(grip.button, Button::Left | Button::Right));
        });
}

pub(crate) fn route_presses(
    devices: Res<Devices>,
    (bindings, caps, claims): (Res<Bindings>, Res<KeyCaps>, Res<PadClaims>),
    (game, lab_shortcuts): (Option<Res<Game>>, Res<LabShortcuts>),
    rivals: Rivals,
    ticks: FrameTicks,
    mut router: ResMut<Router>,
    mut people: Everyone,
    (mut messages, mut shortcuts): (MessageWriter<ControlMessage>, MessageWriter<Shortcut>),
) {
    let seated = game.as_ref().map_or(0, |game| game.people().min(MAX_SEATS));
    let playing = seated > 0 && !rivals.want_play_keys();
    if !playing {
        router.grips.clear();
        people.iter_mut().for_each(|person| person.queue.release_all());
    }

    // In a real game a slip onto Ctrl must cost no move.
    let has_chords = !playing || game.is_some_and(|game| game.kind == GameKind::Lab);
    let gives_way = |source, control| {
        control == Control::Play(Button::HalfTurn)
            && has_chords
            && lab_shortcuts
                .0
                .iter()
                .any(|name| name.eq_ignore_ascii_case(&caps.shortcut_name(source, false)))
    };

    let sharing = Sharing::new(seated, &claims, &devices, &bindings);
    let changes = devices.changes.iter().map(|&(source, pressed)| (source, pressed, false));
    let repeats = devices.repeats.iter().map(|&key| (Source::Key(key), true, true));
    for (source, pressed, repeat) in changes.chain(repeats) {
        if !pressed {
            router.release(source, &mut people);
            continue;
        }
        let in_chord = has_chords && !router.modifiers.is_empty() && matches!(source, Source::Key(_));
        let meaning = meaning(source, &bindings, &sharing)
            .filter(|&(_, control)| !in_chord && !gives_way(source, control));
        match meaning {
            None if MODIFIERS.map(Source::Key).contains(&source) => router.modifiers.push(source),
            Some((_, Control::Play(_))) => {}
            _ => {
                shortcuts.write(Shortcut {
                    name: caps.shortcut_name(source, in_chord),
                    control: meaning.map(|(_, control)| control),
                    repeat,
                    presses_before: people.get_mut(0).map_or(0, |person| person.queue.presses_queued()),
                });
            }
        }
        let Some((person, control)) = meaning.filter(|_| !repeat) else { continue };
        router.on_pad[person] = !matches!(source, Source::Key(_));
        match control {
            Control::Play(button) if playing => {
                router.press(Grip { source: Some(source), person, button }, ticks.count(), &mut people)
            }
            _ if rivals.want_every_key() => {}
            Control::Pause => _ = messages.write(ControlMessage::Pause),
            Control::Retry => _ = messages.write(ControlMessage::Retry),
            Control::Play(_) => {}
        }
    }
}

fn meaning(source: Source, bindings: &Bindings, sharing: &Sharing) -> Option<(usize, Control)> {
    match source {
        // A keyboard that nobody plays by can still pause.
        Source::Key(key) if sharing.typists().is_empty() => bindings
            .keys(0, 1)
            .control_of(key)
            .filter(|&control| control == Control::Pause)
            .map(|pause| (0, pause)),
        Source::Key(key) => sharing
            .typists()
            .iter()
            .find_map(|&person| Some((person, bindings.keys_of(sharing.keys_of(person)?)?.control_of(key)?))),
        Source::Pad(slot, button) | Source::Stick(slot, button) => {
            let person = sharing.owner_of(slot)?;
            Some((person, bindings.pad(person).control_of(button)?))
        }
    }
}

impl Router {
    pub(crate) fn press_finger(&mut self, button: Button, ticks_in_frame: u64, people: &mut Everyone) {
        self.press(Grip { source: None, person: 0, button }, ticks_in_frame, people);
    }

    pub(crate) fn lift_finger(&mut self, button: Button, people: &mut Everyone) {
        self.let_go(|grip| grip.source.is_none() && grip.button == button, people);
    }

    fn press(&mut self, grip: Grip, ticks_in_frame: u64, people: &mut Everyone) {
        let Some(queue) = people.get_mut(grip.person).map(|person| &mut person.queue) else { return };
        // If another key holds the button already, this one still counts as a press.
        queue.push(grip.button, false, ticks_in_frame);
        queue.push(grip.button, true, ticks_in_frame);
        self.grips.push(grip);
    }

    fn release(&mut self, source: Source, people: &mut Everyone) {
        self.modifiers.retain(|&modifier| modifier != source);
        self.let_go(|grip| grip.source == Some(source), people);
    }

    fn let_go(&mut self, which: impl Fn(&Grip) -> bool, people: &mut Everyone) {
        let Some(index) = self.grips.iter().position(which) else { return };
        let Grip { person, button, .. } = self.grips.remove(index);
        if !self.grips.iter().any(|grip| (grip.person, grip.button) == (person, button))
            && let Some(person) = people.get_mut(person)
        {
            person.queue.push(button, false, 0);
        }
    }
}

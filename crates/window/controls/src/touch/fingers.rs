//! From touches to the first person's input queue.

use std::time::Duration;

use bevy::{
    input::{keyboard::KeyboardFocusLost, touch::TouchPhase},
    prelude::*,
};
use chainfall_driver::{Everyone, GameStarted};
use chainfall_rules::{Button, Buttons, Style, mino, puyo};

use super::{
    HalfTurnBy, Scheme, TouchControls, TouchSettings, TouchSurface,
    offer::{OwnBoard, Sight},
    stroke::{Lift, Moment, Stroke},
};
use crate::{
    ControlMessage,
    route::{FrameTicks, Rivals, Router, route_presses},
};

/// On a smaller board the piece goes more slowly than the finger, or no one could aim it.
const NARROWEST_COLUMN: f32 = 20.0;

/// How many columns to each side of the field's middle a tap is a half turn, if the player has chosen that.
const MIDDLE_COLUMNS: f32 = 1.5;

/// What a finger is doing, which is settled as it lands.
enum Role {
    Stroke(Stroke),
    Button(Option<Button>),
    Pause,
}

#[derive(Resource, Default)]
pub(super) struct Fingers {
    down: Vec<(u64, Role)>,
    /// What they hold in the queue.
    held: Buttons,
    /// Where there is no hard drop, a flick holds soft drop until the pair locks.
    is_plunging: bool,
    /// Tells one piece from the next: the board's style, and the pieces that it has locked.
    turn: Option<(Style, u32)>,
    /// The latest tap, and how many of it in a row may still be waiting in the queue.
    backlog: Option<(Button, usize)>,
}

/// The way into the queue, for one frame.
struct Outlet<'a, 'w> {
    router: &'a mut Router,
    people: &'a mut Everyone<'w>,
    ticks: u64,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .init_resource::<TouchControls>()
        .init_resource::<TouchSurface>()
        .add_systems(PreUpdate, read_fingers.after(route_presses))
        .add_observer(|_: On<GameStarted>, mut fingers: ResMut<Fingers>| fingers.let_go());
}

pub(super) fn read_fingers(
    (mut touches, mut focus_lost): (MessageReader<TouchInput>, MessageReader<KeyboardFocusLost>),
    (settings, surface, time): (Res<TouchSettings>, Res<TouchSurface>, Res<Time<Real>>),
    (own, rivals, ticks): (OwnBoard, Rivals, FrameTicks),
    (mut fingers, mut controls): (ResMut<Fingers>, ResMut<TouchControls>),
    (mut router, mut people): (ResMut<Router>, Everyone),
    mut messages: MessageWriter<ControlMessage>,
) {
    let mut outlet = Outlet { router: &mut router, people: &mut people, ticks: ticks.count() };
    let sight = own.sight().filter(|_| !rivals.want_play_keys() && !surface.is_taken);
    let earliest = time.elapsed().saturating_sub(time.delta());
    fingers.follow_board(sight, earliest);
    fingers.hold(&mut outlet);

    let column = surface.column.max(NARROWEST_COLUMN) * 100.0 / f32::from(settings.sensitivity);
    let is_on_pause = |finger| surface.pause.is_some_and(|area| area.contains(finger));
    let count = touches.len() as u32;
    for (touch, number) in touches.read().zip(1..) {
        let now = Moment { likely: earliest + time.delta() * number / count, earliest };
        let (at, is_lifted) = (touch.position, touch.phase == TouchPhase::Ended);
        let earlier = fingers.down.extract_if(.., |(id, _)| *id == touch.id).last().map(|(_, role)| role);
        let (mut taps, mut lift) = (Vec::new(), None);
        let can_half_turn = |by| settings.half_turn == by && sight.is_some_and(|sight| sight.can_half_turn);
        let role = match (touch.phase, earlier) {
            (TouchPhase::Started, _) if rivals.want_fingers() => None,
            (TouchPhase::Started, _) if is_on_pause(at) => Some(Role::Pause),
            (TouchPhase::Started, _) => sight.and_then(|_| match settings.scheme {
                Scheme::Buttons => Some(Role::Button(controls.buttons.as_ref()?.under(at))),
                Scheme::Gestures => surface.area.contains(at).then(|| Role::Stroke(Stroke::begin(at, now))),
            }),
            (TouchPhase::Canceled, _) | (_, None) => None,
            (_, Some(Role::Stroke(mut stroke))) => {
                // What follows a hard drop into the queue would be kept for the next piece.
                if outlet.people.get_mut(0).is_some_and(|person| person.queue.will_press(Button::HardDrop)) {
                    stroke.lose_piece(earliest);
                }
                taps = stroke.move_to(at, now, column);
                lift = stroke.lift(now).filter(|_| is_lifted);
                if matches!(lift, Some(Lift::Tap(_)))
                    && can_half_turn(HalfTurnBy::TwoFingers)
                    && fingers.take_partner(&stroke)
                {
                    (lift, taps) = (None, vec![Button::HalfTurn]);
                }
                Some(Role::Stroke(stroke))
            }
            (_, Some(Role::Button(from))) => {
                controls.buttons.as_ref().map(|buttons| Role::Button(buttons.after_sliding(from, at)))
            }
            (_, Some(Role::Pause)) => {
                // On lifting, or the menu would open under the finger and take it for a tap.
                if is_lifted && is_on_pause(at) {
                    messages.write(ControlMessage::Pause);
                }
                Some(Role::Pause)
            }
        };
        fingers.down.extend(role.filter(|_| !is_lifted).map(|role| (touch.id, role)));
        let Some(sight) = sight else { continue };
        match lift {
            Some(Lift::Tap(at))
                if can_half_turn(HalfTurnBy::Middle)
                    && (at.x - surface.middle).abs() < MIDDLE_COLUMNS * surface.column =>
            {
                taps.push(Button::HalfTurn);
            }
            Some(Lift::Tap(at)) if at.x < surface.middle => taps.push(Button::Anticlockwise),
            Some(Lift::Tap(_)) => taps.push(Button::Clockwise),
            Some(Lift::Flick) if sight.can_hard_drop => taps.push(Button::HardDrop),
            Some(Lift::Flick) => fingers.is_plunging = sight.has_piece,
            None => {}
        }
        fingers.hold(&mut outlet);
        taps.into_iter().for_each(|button| fingers.tap(button, sight.style, &mut outlet));
    }
    if focus_lost.read().count() > 0 {
        fingers.let_go();
        fingers.hold(&mut outlet);
    }
    controls.held = fingers.held;
    controls.is_pause_pressed = fingers.down.iter().any(|(_, role)| matches!(role, Role::Pause));
}

impl Fingers {
    /// Forgets every finger, so that one does nothing more until it lands again.
    fn let_go(&mut self) {
        self.down.clear();
        self.is_plunging = false;
    }

    /// Forgets the finger that taps together with `stroke`, and tells whether there is one.
    fn take_partner(&mut self, stroke: &Stroke) -> bool {
        let is_partner =
            |(_, role): &mut (u64, Role)| matches!(role, Role::Stroke(other) if other.taps_with(stroke));
        self.down.extract_if(.., is_partner).count() > 0
    }

    fn follow_board(&mut self, sight: Option<Sight>, now: Duration) {
        let Some(sight) = sight else {
            self.down.retain(|(_, role)| matches!(role, Role::Pause));
            self.is_plunging = false;
            return;
        };
        let turn = (sight.style, sight.pieces_locked);
        if self.turn.replace(turn).is_some_and(|former| former != turn) {
            self.is_plunging = false;
            for (_, role) in &mut self.down {
                if let Role::Stroke(stroke) = role {
                    stroke.lose_piece(now);
                }
            }
        }
    }

    /// Brings what is held in the queue up to date.
    fn hold(&mut self, outlet: &mut Outlet) {
        let holding = self.down.iter().filter_map(|(_, role)| match role {
            Role::Stroke(stroke) => stroke.is_dropping().then_some(Button::SoftDrop),
            Role::Button(button) => *button,
            Role::Pause => None,
        });
        let wanted: Buttons = holding.chain(self.is_plunging.then_some(Button::SoftDrop)).collect();
        let before = std::mem::replace(&mut self.held, wanted);
        for button in before.without(wanted).iter() {
            outlet.router.lift_finger(button, outlet.people);
        }
        for button in wanted.without(before).iter() {
            outlet.router.press_finger(button, outlet.ticks, outlet.people);
        }
    }

    /// A shift takes two ticks, so those that could only hit the wall are left out: they would delay
    /// what follows, and might reach the next piece.
    fn tap(&mut self, button: Button, style: Style, outlet: &mut Outlet) {
        let queue = outlet.people.get_mut(0).map(|person| &person.queue);
        let waiting = queue.map_or(0, |queue| queue.presses_queued() - queue.presses_taken()) as usize;
        let alike =
            self.backlog.filter(|&(last, _)| last == button).map_or(0, |(_, count)| count.min(waiting));
        let width = if style == Style::Puyo { puyo::WIDTH } else { mino::WIDTH };
        if alike + 1 < width {
            self.backlog = Some((button, alike + 1));
            outlet.router.press_finger(button, 0, outlet.people);
            outlet.router.lift_finger(button, outlet.people);
        }
    }
}

//! Devices in, moved pieces out.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState, InputPlugin,
        gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use chainfall_core::{Boards, MatchSetup, MinoPiece};
use chainfall_driver::{
    DriverPlugin, Game, GameKind, Holder, LocalDriver, Pace, PersonPlayer, Player, begin_game,
};
use chainfall_gameplay::GameplayPlugins;
use chainfall_rules::{Button, Rules, Style};

use crate::{
    Control, Shortcut,
    bindings::{Bindings, LayoutId},
    caps::KeyCaps,
    devices, route,
    touch::{self, TouchSettings},
};

pub(crate) const FRAME: Duration = Duration::from_nanos(16_666_667);
pub(crate) const SPAWN: i8 = 4;

pub(crate) struct Rig(pub App);

impl Rig {
    fn new(people: usize) -> Self {
        Self::playing(&vec![Style::Mino; people], |_| {})
    }

    pub(crate) fn playing(styles: &[Style], change: fn(&mut Rules)) -> Self {
        let (mut app, people) = (App::new(), styles.len());
        app.add_plugins((
            TimePlugin,
            InputPlugin,
            GameplayPlugins,
            DriverPlugin,
            devices::plugin,
            route::plugin,
            touch::plugin,
        ))
        .init_resource::<Bindings>()
        .init_resource::<TouchSettings>()
        .init_resource::<KeyCaps>();
        let mut rules = Rules::classic();
        rules.round.countdown_ticks = 0;
        change(&mut rules);
        let players = (0..people).map(|person| Box::new(PersonPlayer(person)) as Box<dyn Player>).collect();
        let game = Game::new(GameKind::Local, (0..people).map(Holder::Person));
        begin_game(app.world_mut(), MatchSetup::new(rules, 1, styles), game, LocalDriver(players));
        let mut rig = Self(app);
        rig.frames(3, FRAME);
        rig
    }

    pub(crate) fn frames(&mut self, count: u32, length: Duration) -> &mut Self {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        (0..count).for_each(|_| self.0.update());
        self
    }

    fn key(&mut self, key_code: KeyCode, state: ButtonState) -> &mut Self {
        let logical_key = Key::Dead(None);
        self.0.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
        self
    }

    fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed).key(key, ButtonState::Released)
    }

    fn plug(&mut self, pad: Entity, connected: bool) -> &mut Self {
        let connection = match connected {
            true => GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None },
            false => GamepadConnection::Disconnected,
        };
        let event = GamepadConnectionEvent::new(pad, connection);
        self.0.world_mut().write_message(event.clone());
        self.0.world_mut().write_message(RawGamepadEvent::Connection(event));
        self.frames(1, FRAME)
    }

    fn pad(&mut self, pad: Entity, button: GamepadButton, value: f32) -> &mut Self {
        self.0
            .world_mut()
            .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
        self.frames(1, FRAME)
    }

    fn column(&self, seat: usize) -> i8 {
        Boards::component::<MinoPiece>(self.0.world(), seat).unwrap().unwrap().placement.x
    }
}

#[test]
fn taps_inside_one_frame_each_move_one_cell() {
    assert_eq!(Rig::new(1).tap(KeyCode::ArrowLeft).frames(30, FRAME).column(0), SPAWN - 1);
    assert_eq!(
        Rig::new(1).tap(KeyCode::ArrowLeft).tap(KeyCode::ArrowLeft).frames(30, FRAME).column(0),
        SPAWN - 2
    );
}

#[test]
fn a_tap_across_a_stall_does_not_auto_shift() {
    let stall = Duration::from_millis(250);
    for (first, second) in [(stall, FRAME), (FRAME, stall)] {
        let mut rig = Rig::new(1);
        rig.key(KeyCode::ArrowLeft, ButtonState::Pressed).frames(1, first);
        rig.key(KeyCode::ArrowLeft, ButtonState::Released).frames(1, second);
        assert_eq!(rig.frames(30, FRAME).column(0), SPAWN - 1);
    }
}

#[test]
fn losing_focus_releases_every_key() {
    let mut rig = Rig::new(1);
    rig.key(KeyCode::ArrowLeft, ButtonState::Pressed).frames(2, FRAME);
    rig.0.world_mut().write_message(KeyboardFocusLost);
    assert_eq!(rig.frames(30, FRAME).column(0), SPAWN - 1);
}

#[test]
fn keys_pressed_in_a_pause_move_nothing() {
    let mut rig = Rig::new(1);
    rig.0.world_mut().resource_mut::<Pace>().paused = true;
    rig.tap(KeyCode::ArrowLeft).frames(2, FRAME);
    rig.0.world_mut().resource_mut::<Pace>().paused = false;
    assert_eq!(rig.frames(30, FRAME).column(0), SPAWN);
}

#[test]
fn two_people_share_a_keyboard() {
    let mut rig = Rig::new(2);
    rig.tap(KeyCode::KeyA).tap(KeyCode::ArrowRight).frames(5, FRAME);
    assert_eq!((rig.column(0), rig.column(1)), (SPAWN - 1, SPAWN + 1));
}

#[test]
fn a_press_is_one_action_after_ten_reconnects() {
    let mut rig = Rig::new(1);
    let pad = rig.0.world_mut().spawn_empty().id();
    for round in 0..10 {
        let (button, column) =
            [(GamepadButton::DPadLeft, SPAWN - 1), (GamepadButton::DPadRight, SPAWN)][round % 2];
        // Unplugged with the button still down, which must not leave it held.
        rig.plug(pad, true).pad(pad, button, 1.0).plug(pad, false);
        assert_eq!(rig.frames(20, FRAME).column(0), column);
    }
}

#[test]
fn unplugging_one_pad_leaves_the_other_with_its_player() {
    let mut rig = Rig::new(2);
    let [first, second] = [(); 2].map(|()| rig.0.world_mut().spawn_empty().id());
    rig.plug(first, true).plug(second, true).plug(first, false).pad(second, GamepadButton::DPadLeft, 1.0);
    assert_eq!((rig.frames(1, FRAME).column(0), rig.column(1)), (SPAWN, SPAWN - 1));
}

#[test]
fn rebinding_never_leaves_a_key_with_two_jobs_or_a_control_with_none() {
    let (hold, drop) = (Control::Play(Button::Hold), Control::Play(Button::HardDrop));
    let mut bindings = Bindings::default();
    bindings.bind_key(LayoutId::Alone, hold, KeyCode::ShiftLeft);
    assert_eq!(bindings.keys(0, 1).sources(hold), [KeyCode::ShiftLeft, KeyCode::KeyC]);
    bindings.bind_key(LayoutId::Alone, hold, KeyCode::ShiftLeft);
    assert_eq!(bindings.keys(0, 1).sources(hold), [KeyCode::ShiftLeft]);

    bindings.bind_key(LayoutId::Shared(0), hold, KeyCode::ArrowUp);
    assert_eq!(bindings.keys(0, 2).sources(hold), [KeyCode::ArrowUp]);
    assert_eq!(bindings.keys(1, 2).sources(drop), [KeyCode::KeyC]);
}

#[test]
fn in_the_lab_a_shortcut_knows_its_place_and_a_chord_moves_nothing() {
    let mut rig = Rig::new(1);
    rig.0.world_mut().resource_mut::<Game>().kind = GameKind::Lab;
    rig.tap(KeyCode::ArrowLeft).tap(KeyCode::KeyU).tap(KeyCode::ArrowLeft);
    rig.key(KeyCode::ControlLeft, ButtonState::Pressed).tap(KeyCode::KeyZ).tap(KeyCode::ArrowLeft);
    rig.key(KeyCode::ControlLeft, ButtonState::Released).tap(KeyCode::KeyR).frames(1, FRAME);
    let mut shortcuts = rig.0.world_mut().resource_mut::<Messages<Shortcut>>();
    let heard: Vec<_> = shortcuts.drain().map(|it| format!("{} {}", it.presses_before, it.name)).collect();
    assert_eq!(heard, ["1 U", "2 Ctrl+Z", "2 Ctrl+←", "2 R"]);
    assert_eq!(rig.frames(30, FRAME).column(0), SPAWN - 2);

    let mut rig = Rig::new(1);
    rig.key(KeyCode::ControlLeft, ButtonState::Pressed).tap(KeyCode::ArrowLeft);
    assert_eq!(rig.frames(30, FRAME).column(0), SPAWN - 1, "a real game has no chords");
}

//! Several people, with simulated gamepads.

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::{
        GamepadButton::{DPadDown, DPadLeft, DPadRight, East, South, Start},
        KeyCode::{ArrowLeft, Enter, Escape, KeyA},
        *,
    },
};
use chainfall_controls::PadClaims;
use chainfall_core::{Boards, CatalogAppExt, Ending, MatchRequest, MinoPiece, Mode};
use chainfall_driver::Holder::{self, Cpu, Person};
use chainfall_rules::{Rng, Style};
use tempfile::TempDir;

use super::{party::with_twins, rig::Rig};

const MINOS: &str = "[setup]\np1.style = 'mino'";

impl Rig {
    /// At the title, with these settings and no countdown.
    pub(super) fn with_settings(settings: &str, add_mods: impl FnOnce(&mut App)) -> (Self, TempDir) {
        let home = tempfile::tempdir().unwrap();
        chainfall_store::write_atomically(&home.path().join("settings.toml"), settings.as_bytes()).unwrap();
        let mut request = MatchRequest::default();
        request.assignments.push("round.countdown_ticks=0".into());
        (Self::with(home.path(), |app| add_mods(app.insert_resource(request))), home)
    }

    pub(super) fn pads<const N: usize>(&mut self) -> [Entity; N] {
        std::array::from_fn(|_| {
            let pad = self.0.world_mut().spawn_empty().id();
            self.plug(pad, true);
            pad
        })
    }

    fn plug(&mut self, pad: Entity, connected: bool) {
        let connection = match connected {
            true => GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None },
            false => GamepadConnection::Disconnected,
        };
        let event = GamepadConnectionEvent::new(pad, connection);
        self.0.world_mut().write_message(event.clone());
        self.0.world_mut().write_message(RawGamepadEvent::Connection(event));
        self.wait(0.1);
    }

    pub(super) fn hold(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent::new(pad, button, value);
        self.0.world_mut().write_message(RawGamepadEvent::Button(event));
        self.0.update();
    }

    pub(super) fn press(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.hold(pad, button, 1.0);
            self.hold(pad, button, 0.0);
        }
    }

    pub(super) fn holders(&self) -> Vec<Holder> {
        self.game().seats.iter().map(|seat| seat.holder.clone()).collect()
    }

    /// The people's seats whose pieces `act` moves.
    fn moved_by(&mut self, act: impl FnOnce(&mut Self)) -> Vec<usize> {
        let columns = |rig: &Self| -> Vec<_> {
            let piece = |seat| Boards::component::<MinoPiece>(rig.0.world(), seat).and_then(|piece| piece.0);
            (0..rig.game().seats.len()).map(|seat| piece(seat).map(|piece| piece.placement.x)).collect()
        };
        self.wait(0.3);
        let before = columns(self);
        act(self);
        let (after, holders) = (columns(self), self.holders());
        (0..before.len())
            .filter(|&seat| before[seat] != after[seat] && matches!(holders[seat], Person(_)))
            .collect()
    }

    fn moved_by_pad(&mut self, pad: Entity) -> Vec<usize> {
        self.moved_by(|rig| rig.press(pad, &[DPadLeft]))
    }
}

#[test]
fn a_lone_pad_starts_one_person_against_one_cpu_in_two_presses() {
    let (mut rig, _home) = Rig::with_settings("", |_| {});
    let [_, pad] = rig.pads();
    rig.press(pad, &[South, South]);
    assert_eq!((rig.screen(), rig.holders()), ("game", vec![Person(0), Cpu(1)]));
}

#[test]
fn four_pads_join_in_any_order_and_each_drives_its_own_seat_and_pauses() {
    let (mut rig, _home) = Rig::with_settings(MINOS, |_| {});
    let [a, b, c, d, fifth] = rig.pads();
    let seated = [c, a, d, b];
    seated.into_iter().chain([fifth]).for_each(|pad| rig.press(pad, &[South]));
    assert!(rig.screen() == "versus" && (1..=4).all(|number| rig.shows(&format!("Gamepad {number}"))));
    rig.press(d, &[Start]);
    assert_eq!((rig.screen(), rig.holders()), ("game", (0..4).map(Person).collect()));

    for (seat, pad) in seated.into_iter().enumerate() {
        assert_eq!(rig.moved_by_pad(pad), [seat]);
        rig.press(pad, &[Start]);
        assert_eq!(rig.screen(), "pause");
        rig.press(pad, &[Start]);
    }
    assert!(rig.moved_by_pad(fifth).is_empty() && rig.moved_by(|rig| rig.tap(&[ArrowLeft, KeyA])).is_empty());
    rig.tap(&[Escape]);
    assert_eq!(rig.screen(), "pause");
}

#[test]
fn two_at_the_keyboard_play_beside_two_pads() {
    let (mut rig, _home) = Rig::with_settings(&format!("{MINOS}\np2.cpu = 0"), |_| {});
    let [first, second] = rig.pads();
    rig.tap(&[Enter]);
    rig.press(first, &[South, DPadRight, DPadRight]);
    rig.press(second, &[South, DPadRight]);
    assert!(rig.shows("Keys A D") && rig.shows("Keys ← →"));
    rig.tap(&[Enter]);
    assert_eq!([KeyA, ArrowLeft].map(|key| rig.moved_by(|rig| rig.tap(&[key]))), [[0], [1]]);
    assert_eq!([second, first].map(|pad| rig.moved_by_pad(pad)), [[2], [3]]);
}

#[test]
fn a_guest_steers_only_its_card_and_leaves_the_seat_as_it_was() {
    let (mut rig, _home) = Rig::with_settings("[setup]\np2.cpu = 3", |_| {});
    let [pad] = rig.pads();
    rig.tap(&[Enter]);
    assert!(rig.shows("A to join"));
    rig.press(pad, &[South, DPadDown, DPadDown, DPadRight]);
    rig.tap(&[Enter]);
    assert_eq!((rig.holders(), rig.setup().seats[1].style), (vec![Person(0), Person(1)], Style::Puyo));

    rig.tap(&[Escape, KeyCode::End, Enter]);
    rig.press(pad, &[East]);
    rig.tap(&[Enter]);
    assert_eq!(rig.holders(), [Person(0), Cpu(3)]);
}

#[test]
fn a_pad_takes_the_keyboards_seat_by_moving_onto_it() {
    let (mut rig, _home) = Rig::with_settings("", |_| {});
    let [pad] = rig.pads();
    rig.tap(&[Enter]);
    rig.press(pad, &[South, DPadLeft, South]);
    assert_eq!((rig.screen(), rig.holders()), ("game", vec![Person(0), Cpu(1)]));
}

#[test]
fn an_unplugged_pad_pauses_and_it_or_another_comes_back_to_the_same_seat() {
    let (mut rig, _home) = Rig::with_settings(MINOS, |_| {});
    let [host, second, third] = rig.pads();
    [host, second, third, host].into_iter().for_each(|pad| rig.press(pad, &[South]));
    rig.plug(second, false);
    rig.plug(third, false);
    assert!(rig.screen() == "pause" && rig.shows("2P has no gamepad") && rig.shows("3P has no gamepad"));

    rig.plug(third, true);
    let [new] = rig.pads();
    rig.press(new, &[Start]);
    assert_eq!([host, new, third].map(|pad| rig.moved_by_pad(pad)), [[0], [1], [2]]);
    rig.end_round(Some(0), Ending::Knockout);
    rig.press(host, &[South]);
    assert_eq!(rig.moved_by_pad(new), [1], "in the next round too");
}

#[test]
fn a_third_person_cannot_start_without_a_pad() {
    let (mut rig, _home) = Rig::with_settings("[setup]\nseats = 3\np2.cpu = 0\np3.cpu = 0", |_| {});
    rig.tap(&[Enter, Enter]);
    assert!(rig.screen() == "versus" && rig.shows("3P needs a gamepad"));
    rig.pads::<1>();
    rig.tap(&[Enter]);
    assert_eq!(rig.game().people(), 3);
}

#[test]
fn from_the_command_line_pads_go_in_order_and_the_last_two_share_the_keyboard() {
    let (mut rig, _home) = Rig::with_settings("", |_| {});
    let pads = rig.pads::<2>();
    rig.play("versus", &["mino"; 4], &["round.countdown_ticks=0"]);
    assert_eq!(pads.map(|pad| rig.moved_by_pad(pad)), [[0], [1]]);
    assert_eq!([KeyA, ArrowLeft].map(|key| rig.moved_by(|rig| rig.tap(&[key]))), [[2], [3]]);
}

#[test]
fn the_fourth_person_has_their_own_buttons_and_handling() {
    let own = "[controls.pad_4]\nleft = ['LeftThumb']\n[handling.player_4.mino]\nshift_delay = 20";
    let (mut rig, _home) = Rig::with_settings(&format!("{MINOS}\n{own}"), |_| {});
    let pads = rig.pads::<4>();
    pads.into_iter().chain([pads[0]]).for_each(|pad| rig.press(pad, &[South]));
    let delays: Vec<_> = rig.setup().seats.iter().map(|seat| seat.handling.shift_delay).collect();
    assert_eq!(delays, [None, None, None, Some(20)]);
    assert!(rig.moved_by_pad(pads[3]).is_empty());
    assert_eq!(rig.moved_by(|rig| rig.press(pads[3], &[GamepadButton::LeftThumb])), [3]);
}

#[test]
fn mashing_and_unplugging_never_gives_a_pad_two_seats() {
    use GamepadButton::{DPadUp, LeftTrigger, West};
    use KeyCode::{ArrowDown, ArrowRight, ArrowUp, PageDown};
    let (mut rig, _home) =
        Rig::with_settings("", |app| _ = app.add_plugins(with_twins).add_mode(Mode::versus("duel")));
    let (pads, mut rng, mut most_pads) = (rig.pads::<5>(), Rng::new(1, "mash"), 0);
    let buttons = [South, East, West, Start, DPadUp, DPadDown, DPadLeft, DPadRight, LeftTrigger];
    let keys = [Enter, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, PageDown];
    for _ in 0..1500 {
        if rig.screen() != "versus" {
            chainfall_driver::close_game(rig.0.world_mut());
            let mut screens = rig.0.world_mut().resource_mut::<chainfall_ui::Screens>();
            if !screens.contains("versus") {
                screens.push("versus");
            }
            rig.0.update();
        }
        let mut pick = |count: usize| rng.below(count as u32) as usize;
        let pad = pads[pick(pads.len())];
        match pick(20) {
            0 => [false, true].into_iter().for_each(|connected| rig.plug(pad, connected)),
            1..8 => rig.tap(&[keys[pick(keys.len())]]),
            _ => rig.press(pad, &[buttons[pick(buttons.len())]]),
        }
        if rig.screen() == "game" {
            let claimed: Vec<_> = rig.0.world().resource::<PadClaims>().pads.into_iter().flatten().collect();
            let distinct = std::collections::BTreeSet::from_iter(&claimed).len();
            assert!(distinct == claimed.len() && distinct <= rig.game().people(), "{claimed:?}");
            most_pads = most_pads.max(distinct);
        }
    }
    assert_eq!(most_pads, 4);
}

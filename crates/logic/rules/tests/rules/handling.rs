//! Auto-shift in milliseconds, its cut, and what is carried over to a new piece.

use chainfall_rules::{
    Actions,
    Button::{self, Anticlockwise, Clockwise, HalfTurn, Hold, Left, Right},
    Buttons, Carry, Controller, Handling, Rules, Style, Turn,
    mino::{Facing, MovingPiece, Piece, Stack},
};

#[derive(Default)]
struct Hands {
    controller: Controller,
    handling: Handling,
    rules: Rules,
}

impl Hands {
    fn tick(&mut self, buttons: &[Button], has_piece: bool) -> Actions {
        let buttons: Buttons = buttons.iter().copied().collect();
        self.controller.read(buttons, has_piece, Style::Mino, &self.handling, &self.rules)
    }

    fn tap_while_waiting(&mut self, taps: &[Button]) {
        for &button in taps {
            self.tick(&[button], false);
            self.tick(&[], false);
        }
    }

    fn spawn(&mut self, buttons: &[Button]) -> Actions {
        self.controller.begin_piece(&self.handling);
        self.tick(buttons, true)
    }

    /// Where the next piece is after its first tick.
    fn first_place(&mut self, buttons: &[Button]) -> (i8, Facing) {
        let (actions, stack) = (self.spawn(buttons), Stack::default());
        let mut moving = MovingPiece::spawn(Piece::T, &stack).unwrap();
        moving.tick(&actions, &stack, None, &self.handling, &self.rules.mino);
        (moving.placement.x, moving.placement.facing)
    }
}

#[test]
fn a_delay_between_two_ticks_is_exact_on_average() {
    for ms in [17, 83, 90, 91, 133, 150] {
        let mut hands = Hands::default();
        (hands.handling.shift_delay_ms, hands.handling.shift_repeat_ms) = (Some(ms), Some(0));
        let charge = |_| {
            hands.tick(&[], true);
            hands.tick(&[Left], true);
            (1..).find(|_| hands.tick(&[Left], true).shift != 0).unwrap()
        };
        let ticks: Vec<u16> = (0..50).map(charge).collect();
        // 50 ticks are 833 ms, so 50 delays of `ms` are three times as many ticks.
        assert_eq!(ticks.iter().sum::<u16>(), 3 * ms);
        assert!(ticks.iter().max().unwrap() - ticks.iter().min().unwrap() <= 1);
    }
}

#[test]
fn a_repeat_between_two_ticks_or_under_one_is_exact_on_average() {
    for (ms, columns) in [(25, 40), (10, 100), (5, 200), (40, 25)] {
        let mut hands = Hands::default();
        (hands.handling.shift_delay_ms, hands.handling.shift_repeat_ms) = (Some(100), Some(ms));
        (0..=6).for_each(|_| _ = hands.tick(&[Right], true));
        assert_eq!((0..60).map(|_| i32::from(hands.tick(&[Right], true).shift)).sum::<i32>(), columns);
    }
}

#[test]
fn the_cut_pauses_auto_shift_but_no_tap() {
    let mut hands = Hands::default();
    (hands.handling.shift_repeat_ms, hands.handling.shift_cut_ms) = (Some(0), 50);
    (0..20).for_each(|_| _ = hands.tick(&[Left], false));
    let shifts = [
        hands.spawn(&[Left]),
        hands.tick(&[Left], true),
        hands.tick(&[Left], true),
        hands.tick(&[Left], true),
    ];
    assert_eq!(shifts.map(|actions| actions.shift), [0, 0, 0, -10]);
    assert_eq!(hands.spawn(&[Right]).shift, 1);
}

#[test]
fn every_tap_between_pieces_is_kept_in_order() {
    let mut hands = Hands::default();
    hands.tap_while_waiting(&[Left, Left, Clockwise, Clockwise]);
    assert_eq!(hands.first_place(&[]), (2, Facing::South));
    assert_eq!(hands.first_place(&[]), (4, Facing::North), "they are used once");
    // Flat, the T meets the wall a column sooner.
    hands.tap_while_waiting(&[Left, Left, Left, Left, Clockwise]);
    assert_eq!(hands.first_place(&[]), (1, Facing::East));
    hands.tap_while_waiting(&[Clockwise, Left, Left, Left, Left]);
    assert_eq!(hands.first_place(&[Anticlockwise]), (1, Facing::North));
}

#[test]
fn a_charge_is_no_tap() {
    let mut hands = Hands::default();
    (0..20).for_each(|_| _ = hands.tick(&[Left], false));
    assert_eq!(hands.first_place(&[]), (4, Facing::North));
}

#[test]
fn the_buffer_of_an_earlier_replay_keeps_only_the_last_turn() {
    let handling: Handling = toml::from_str("buffer = true\ndrop_guard_ticks = 0").unwrap();
    let mut hands = Hands { handling, ..Hands::default() };
    hands.tap_while_waiting(&[Left, Anticlockwise, Clockwise, Clockwise]);
    assert_eq!(hands.first_place(&[]), (4, Facing::East));
    hands.tap_while_waiting(&[Clockwise]);
    assert_eq!(hands.first_place(&[Anticlockwise]), (4, Facing::West));
}

#[test]
fn a_turn_and_a_hold_are_carried_as_tapped_or_as_held() {
    for (carry, by_tap, by_holding) in [(Carry::Tapped, true, false), (Carry::Held, false, true)] {
        let mut hands = Hands::default();
        (hands.handling.turn_carry, hands.handling.hold_carry) = (carry, carry);
        let acts = |actions: Actions| [actions.hold, actions.turn == Some(Turn::Clockwise)];
        hands.tap_while_waiting(&[Hold, Clockwise]);
        assert_eq!(acts(hands.spawn(&[])), [by_tap; 2]);
        hands.tick(&[Hold, Clockwise], true);
        assert_eq!(acts(hands.spawn(&[Hold, Clockwise])), [by_holding; 2]);
        assert_eq!(acts(hands.tick(&[Hold, Clockwise], true)), [false; 2]);
    }
}

#[test]
fn the_half_turn_does_nothing_where_the_rules_lack_it() {
    let mut hands = Hands::default();
    hands.tap_while_waiting(&[Clockwise, HalfTurn]);
    assert_eq!(hands.first_place(&[HalfTurn]), (4, Facing::East));
    hands.rules.mino.half_turn = true;
    assert_eq!(hands.first_place(&[HalfTurn]), (4, Facing::South));
}

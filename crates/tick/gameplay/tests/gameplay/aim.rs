//! Whom a board attacks among three and four seats.

use chainfall_core::{AttackLedger, BoardEvent, Edit, Tally, Target, Tray};
use chainfall_rules::{
    Button, Buttons,
    Style::{Mino, Puyo},
};

use crate::rig::Rig;

/// With `jammer.rate=10`, each `RR` or `GG` dropped on these makes 4 jammers.
const REDS: &[&str] = &["RR...B"];
const TWO_CHAIN: &[&str] = &[".G....", ".G....", ".G....", "GR.R.B"];
/// Each `I` clears a line.
const WELL: &[&str] = &["###....###"; 6];

impl Rig {
    /// Drops the seat's next piece, and lets its turn play out.
    fn play_turn(&mut self, seat: usize) -> &mut Self {
        let mut buttons = [Buttons::NONE; 4];
        buttons[seat] = Button::HardDrop.into();
        (0..60).for_each(|_| _ = self.step(&[]));
        self.step(&buttons);
        (0..120).for_each(|_| _ = self.step(&[]));
        self
    }

    fn trays<const N: usize>(&self) -> [u64; N] {
        std::array::from_fn(|seat| self.get::<Tray>(seat).total())
    }

    fn target(&self, seat: usize) -> usize {
        self.get::<Target>(seat).seat.unwrap()
    }

    /// Pieces stay where they appear, so nothing lands until a seat drops one.
    fn still(styles: &[chainfall_rules::Style], rules: &[&str]) -> Self {
        Self::new(
            styles,
            &[&["jammer.rate=10", "puyo.fall_ticks=3600", "mino.fall_ticks=3600"], rules].concat(),
        )
    }
}

#[test]
fn the_aim_moves_on_only_after_a_turn_that_sent_something() {
    let mut rig = Rig::still(&[Puyo; 4], &[]);
    rig.lay(0, REDS, "RR YB");
    assert_eq!((rig.play_turn(0).trays(), rig.target(0)), ([0, 4, 0, 0], 2));
    assert_eq!(rig.play_turn(0).target(0), 2);
    for next in [3, 1] {
        assert_eq!(rig.lay(0, REDS, "RR").play_turn(0).target(0), next);
    }
    assert_eq!((rig.trays(), rig.get::<Tally>(3).received), ([0, 4, 4, 4], 4));
}

#[test]
fn a_chain_stays_on_one_target_unless_that_goes_out() {
    for (goes_out, trays) in [(false, [0, 36, 0]), (true, [0, 4, 32])] {
        let mut rig = Rig::still(&[Puyo; 3], &[]);
        rig.lay(0, TWO_CHAIN, "RR").step(&[Button::HardDrop.into()]);
        if goes_out {
            Edit::Forfeit { seat: 1 }.apply(rig.world());
        }
        rig.ticks_until(0, &[], |event| matches!(event, BoardEvent::Resolved { .. }));
        assert_eq!(rig.trays(), trays);
    }
}

#[test]
fn a_chain_is_ready_once_its_board_is_out() {
    let mut rig = Rig::still(&[Puyo; 3], &[]);
    assert_eq!(rig.lay(0, TWO_CHAIN, "RR").step(&[Button::HardDrop.into()]).get::<Tray>(1).ready(), 0);
    Edit::Forfeit { seat: 0 }.apply(rig.world());
    assert_eq!(rig.step(&[]).get::<Tray>(1).ready(), 4);
}

#[test]
fn payback_aims_at_whoever_hit_last() {
    let mut rig = Rig::still(&[Puyo; 4], &["versus.targeting=payback"]);
    rig.lay(1, &[], "").lay(0, REDS, "RR");
    assert_eq!(rig.target(1), 2);
    assert_eq!((rig.play_turn(0).target(1), rig.target(0)), (0, 1));
    Edit::Forfeit { seat: 0 }.apply(rig.world());
    assert_eq!(rig.step(&[]).target(1), 2);
}

#[test]
fn an_attack_on_everyone_is_thinned_by_the_seats_left_and_then_offsets() {
    let mut rig = Rig::still(&[Puyo; 4], &["versus.targeting=everyone", "jammer.rate=4"]);
    assert_eq!(rig.lay(0, REDS, "RR").play_turn(0).trays(), [0, 6, 6, 6]);
    Edit::Forfeit { seat: 3 }.apply(rig.world());
    assert_eq!(rig.lay(1, REDS, "").get::<Tray>(1).total(), 6);
    assert_eq!(rig.lay(0, REDS, "RR").play_turn(0).trays(), [0, 13, 13, 6]);
    Edit::Incoming { seat: 0, amount: 5 }.apply(rig.world());
    assert_eq!(rig.lay(0, REDS, "RR").play_turn(0).trays(), [0, 15, 15, 6]);
}

#[test]
fn a_store_waits_for_the_next_mino_board() {
    let mut rig = Rig::still(&[Puyo, Mino, Puyo], &[]);
    let stored = |rig: &Rig| rig.get::<AttackLedger>(0).stored;
    assert_eq!((rig.lay(0, REDS, "RR").play_turn(0).trays(), stored(&rig)), ([0, 1, 0], 1));
    assert_eq!((rig.lay(0, REDS, "RR").play_turn(0).trays(), stored(&rig)), ([0, 1, 4], 1));
    assert_eq!((rig.lay(0, REDS, "RR").play_turn(0).trays(), stored(&rig)), ([0, 2, 4], 2));
}

#[test]
fn a_gauge_holds_the_aim_and_goes_out_as_lines_to_a_mino_board() {
    let rules =
        ["versus.targeting=payback", "mino_to_puyo.lines=[3, 3, 3, 3]", "mino_to_mino.lines=[1, 1, 1, 1]"];
    let mut rig = Rig::still(&[Mino, Puyo, Mino], &rules);
    rig.lay(0, WELL, "I").lay(2, WELL, "I").play_turn(0).play_turn(2);
    assert_eq!((rig.get::<AttackLedger>(0).stored, rig.trays(), rig.target(0)), (3, [1, 0, 0], 1));
    Edit::Forfeit { seat: 1 }.apply(rig.world());
    assert_eq!((rig.step(&[]).trays(), rig.target(0)), ([0, 0, 2], 2));
}

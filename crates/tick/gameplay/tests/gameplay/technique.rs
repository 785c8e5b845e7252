//! Keys, finesse and garbage, counted from real buttons.

use chainfall_core::{MinoPiece, Technique};
use chainfall_rules::{
    Button::{self, Anticlockwise, Clockwise, HalfTurn, HardDrop, Hold, Left, Right, SoftDrop},
    Buttons, Style,
    mino::finesse::Press,
};

use crate::rig::Rig;

fn tap(rig: &mut Rig, buttons: &[Button]) -> Technique {
    buttons.iter().for_each(|&button| _ = rig.step(&[button.into()]).step(&[Buttons::NONE]));
    rig.get::<Technique>(0).clone()
}

fn after(buttons: &[Button]) -> Technique {
    tap(Rig::new(&[Style::Mino], &[]).lay(0, &[], "T L J"), buttons)
}

#[test]
fn presses_beyond_the_fewest_are_counted() {
    let slow = after(&[Left, Left, Left, HardDrop]);
    assert_eq!((slow.keys, slow.extra_presses, slow.faults), (4, 2, 1));
    assert_eq!(slow.last_fault.unwrap().shortest, [Press::HoldLeft]);
    assert_eq!(after(&[Clockwise, Anticlockwise, Left, Right, HardDrop]).extra_presses, 4);
    assert_eq!(after(&[Left, Left, Clockwise, HardDrop]).last_fault, None);
}

#[test]
fn a_hold_starts_afresh_and_neither_soft_drop_nor_a_dead_button_is_a_fault() {
    let technique = after(&[Left, Right, Hold, HalfTurn, SoftDrop, Right, HardDrop]);
    assert_eq!((technique.keys, technique.faults), (6, 0));
}

#[test]
fn lines_that_held_garbage_and_popped_jammers_are_counted() {
    let mut minos = Rig::new(&[Style::Mino], &[]);
    assert_eq!(tap(minos.lay(0, &["LLLL..LLLL", "####..####"], "O"), &[HardDrop]).garbage_cleared, 1);
    let mut puyos = Rig::new(&[Style::Puyo], &[]);
    tap(puyos.lay(0, &["RR.#.."], "RR"), &[HardDrop]);
    assert_eq!(tap(&mut puyos, &[SoftDrop; 30]).garbage_cleared, 1);
}

#[test]
fn taps_in_the_wait_for_a_piece_reach_it_but_those_of_the_countdown_do_not() {
    let column = |rig: &Rig| rig.get::<MinoPiece>(0).unwrap().placement.x;
    let mut rig = Rig::new(&[Style::Mino], &["round.countdown_ticks=7"]);
    tap(rig.lay(0, &[], "T T"), &[Left, Left, SoftDrop, SoftDrop]);
    assert_eq!(column(&rig), 4);
    tap(&mut rig, &[HardDrop, Left, Left, SoftDrop, SoftDrop]);
    assert_eq!(column(&rig), 2);
}

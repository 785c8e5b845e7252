//! What needs a second live board.

use chainfall_core::{AttackLedger, BoardEvent, Edit, Ending, JammerRate, Round, Tray};
use chainfall_rules::{Button, Buttons, Style};

use crate::rig::Rig;

const TWO_CHAIN: &[&str] = &["G.....", "GG....", "RR.G.B"];

fn drop() -> Buttons {
    Button::HardDrop.into()
}

#[test]
fn a_chain_shows_at_once_and_is_ready_when_it_ends() {
    let mut rig = Rig::new(&[Style::Puyo; 2], &["jammer.rate=10"]);
    rig.lay(0, TWO_CHAIN, "RR").lay(1, &[], "").step(&[drop()]);
    assert_eq!((rig.get::<Tray>(1).total(), rig.get::<Tray>(1).ready()), (4, 0));
    rig.ticks_until(0, &[], |event| matches!(event, BoardEvent::Resolved { .. }));
    assert_eq!(rig.get::<Tray>(1).ready(), rig.get::<Tray>(1).total());
}

#[test]
fn a_mino_attack_is_ready_after_twenty_ticks() {
    let mut rig = Rig::new(&[Style::Mino; 2], &[]);
    rig.lay(0, &["###....###"], "I").step(&[drop()]);
    assert_eq!(rig.get::<Tray>(1).total(), 10);
    assert_eq!((1..99).find(|_| rig.step(&[]).get::<Tray>(1).ready() > 0), Some(20));
}

#[test]
fn attacks_of_one_tick_cancel_first() {
    let mut rig = Rig::new(&[Style::Puyo; 2], &["jammer.rate=10"]);
    rig.lay(0, &["RR.R.B"], "RR").lay(1, &["RR...B"], "RR").step(&[drop(); 2]);
    assert_eq!([0, 1].map(|seat| rig.get::<Tray>(seat).total()), [0, 6]);
    assert_eq!([0, 1].map(|seat| rig.get::<AttackLedger>(seat).offset), [4, 4]);
}

#[test]
fn two_losses_in_one_tick_are_a_draw() {
    for (second_drops, winner) in [(true, None), (false, Some(1))] {
        let mut rig = Rig::new(&[Style::Puyo; 2], &[]);
        rig.lay(0, &["..#..."; 11], "RG RG").lay(1, &["..#..."; 11], "RG RG");
        rig.step(&[drop(), if second_drops { drop() } else { Buttons::NONE }]);
        rig.ticks_until(0, &[], |event| *event == BoardEvent::ToppedOut);
        let outcome = rig.world().resource::<Round>().outcome().unwrap();
        assert_eq!((outcome.winner, outcome.ending), (winner, Ending::Knockout));
    }
}

#[test]
fn with_no_margin_the_rate_is_52_and_then_35() {
    let mut rig = Rig::new(&[Style::Puyo], &["jammer.margin_seconds=0"]);
    assert_eq!(rig.lay(0, &[], "").step(&[]).get::<JammerRate>(0).in_force, 52);
    assert_eq!(rig.ticks_until(0, &[], |event| *event == BoardEvent::MarginStep), 32 * 60 - 1);
    assert_eq!(rig.get::<JammerRate>(0).in_force, 35);
}

#[test]
fn a_round_of_three_goes_on_until_one_is_left() {
    let mut rig = Rig::new(&[Style::Puyo, Style::Mino, Style::Puyo], &[]);
    Edit::Forfeit { seat: 0 }.apply(rig.world());
    assert!(!rig.step(&[]).world().resource::<Round>().is_over());
    Edit::Forfeit { seat: 2 }.apply(rig.world());
    assert_eq!(rig.world().resource::<Round>().outcome().map(|outcome| outcome.winner), Some(Some(1)));
}

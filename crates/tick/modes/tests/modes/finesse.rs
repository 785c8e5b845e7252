use chainfall_core::{Hud, MinoField, MinoPiece, MinoQueue, Score, Tally};
use chainfall_rules::{
    Button::{self, HardDrop, Left, Right},
    Buttons, Queue, Style,
    mino::{Field, Piece},
};

use crate::rig::Solo;

fn tap(solo: &mut Solo, buttons: &[Button]) {
    for &button in buttons {
        solo.tick(button.into());
        solo.tick(Buttons::NONE);
    }
}

#[test]
fn a_fault_is_taken_back_with_its_clear_and_the_piece_is_played_again() {
    let (mut solo, field) = (Solo::new("finesse", Style::Mino), Field::from_rows(&["LLL....LLL"]).unwrap());
    solo.board::<MinoQueue>().0 = Queue::fixed([Piece::I, Piece::T]);
    solo.board::<MinoField>().0 = field;
    solo.wait_for_piece();
    let state = |solo: &mut Solo| {
        let piece = solo.board::<MinoPiece>().unwrap().placement.piece;
        let presses =
            solo.board::<Hud>().correction.as_ref().map(|fault| (fault.presses, fault.shortest.len()));
        (piece, presses, solo.board::<Tally>().cleared)
    };

    tap(&mut solo, &[Left, Right, HardDrop]);
    assert_eq!(state(&mut solo), (Piece::I, Some((2, 0)), 0));
    assert_eq!((solo.board::<MinoField>().0, solo.board::<Score>().0), (field, 0));
    tap(&mut solo, &[HardDrop]);
    assert_eq!(state(&mut solo), (Piece::T, None, 1));
}

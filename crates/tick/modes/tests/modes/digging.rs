use chainfall_core::{Ending, LineTimes, MinoField, MinoPiece, MinoQueue, ReadoutValue, Technique};
use chainfall_rules::{
    Buttons, Queue, Style,
    mino::{Cell, Field, Piece, WIDTH},
};

use crate::rig::Solo;

fn holes(field: &Field) -> Vec<usize> {
    let rows = (0..40).filter(|&y| field.garbage_rows().contains(y));
    rows.filter_map(|y| (0..WIDTH).position(|x| field.get(x, y) == Cell::Empty)).collect()
}

/// Plugs the top line of garbage and drops a piece, which is then swept away.
fn dig_a_line(solo: &mut Solo) {
    let mut field = solo.board::<MinoField>();
    let holes = holes(&field);
    field.set(holes[holes.len() - 1], holes.len() - 1, Cell::Piece(Piece::I));
    solo.drop_piece();
    let mut field = solo.board::<MinoField>();
    for (x, y) in (0..WIDTH).flat_map(|x| (0..40).map(move |y| (x, y))) {
        if field.get(x, y) != Cell::Garbage {
            field.set(x, y, Cell::Empty);
        }
    }
}

#[test]
fn dig_shows_ten_lines_at_most_and_ends_with_the_last() {
    for (mode, lines) in [("dig", 10), ("dig-18", 18), ("dig-100", 100)] {
        let mut solo = Solo::new(mode, Style::Mino);
        solo.board::<MinoQueue>().0 = Queue::fixed([Piece::O; 200]);
        assert_eq!(holes(&solo.board::<MinoField>()).len(), 10, "they are there in the countdown");
        solo.wait_for_piece();
        for left in (1..=lines).rev() {
            let holes = holes(&solo.board::<MinoField>());
            assert_eq!((holes.len(), solo.ending()), (left.min(10), None));
            assert!(holes.windows(2).all(|pair| pair[0] != pair[1]), "{holes:?}");
            dig_a_line(&mut solo);
        }
        assert_eq!((solo.ending(), solo.board::<LineTimes>().len()), (Some(Ending::Goal), lines));
    }
}

#[test]
fn survival_rises_ever_faster_until_the_board_is_lost() {
    let mut solo = Solo::new("survival", Style::Mino);
    solo.wait_for_piece();
    let mut rises = Vec::new();
    while rises.len() < 12 {
        solo.board::<MinoField>().0 = Field::default();
        solo.tick(Buttons::NONE);
        if solo.board::<MinoField>().garbage_rows().count() > 0 {
            rises.push(solo.elapsed());
        }
    }
    assert_eq!([rises[0], rises[9] - rises[8], rises[11] - rises[10]], [180, 180, 158]);
    assert_eq!(
        (solo.readout("readout-level"), &solo.announced[..]),
        (ReadoutValue::Number(2), &[("level_up", 2)][..])
    );

    while solo.ending().is_none() {
        solo.tick(Buttons::NONE);
        let stack = *solo.board::<MinoField>().stack();
        assert!(solo.board::<MinoPiece>().0.is_none_or(|moving| moving.placement.fits(&stack)));
    }
    assert_eq!((solo.ending(), solo.board::<Technique>().garbage_cleared), (Some(Ending::Knockout), 0));
}

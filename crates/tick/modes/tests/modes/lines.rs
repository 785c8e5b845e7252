use chainfall_core::{Ending, LineTimes, MinoField, MinoQueue, ReadoutValue};
use chainfall_rules::{
    Queue, Style,
    mino::{Field, Piece},
};

use crate::rig::Solo;

fn with_only_i_pieces(mode: &str) -> Solo {
    let mut solo = Solo::new(mode, Style::Mino);
    solo.board::<MinoQueue>().0 = Queue::fixed([Piece::I; 200]);
    solo.wait_for_piece();
    solo
}

fn clear_lines(solo: &mut Solo, lines: u32) {
    for _ in 0..lines {
        solo.board::<MinoField>().0 = Field::from_rows(&["###....###"]).unwrap();
        solo.drop_piece();
    }
}

#[test]
fn marathon_gains_a_level_every_ten_lines_and_ends_at_150() {
    let mut solo = with_only_i_pieces("marathon");
    clear_lines(&mut solo, 9);
    assert_eq!((solo.readout("readout-level"), solo.fall_milliticks()), (ReadoutValue::Number(1), 60_000));
    clear_lines(&mut solo, 1);
    assert_eq!((solo.readout("readout-level"), solo.fall_milliticks()), (ReadoutValue::Number(2), 47_580));
    clear_lines(&mut solo, 139);
    assert_eq!((solo.ending(), solo.fall_milliticks()), (None, 424));
    clear_lines(&mut solo, 1);
    assert_eq!(
        (solo.ending(), solo.readout("readout-lines")),
        (Some(Ending::Goal), ReadoutValue::OutOf(150, 150))
    );
    assert_eq!(solo.announced, Vec::from_iter((2..=15).map(|level| ("level_up", level))));
}

#[test]
fn sprint_has_no_delays_and_ends_at_40() {
    let mut solo = with_only_i_pieces("sprint");
    let start = solo.elapsed();
    clear_lines(&mut solo, 39);
    // One tick with the drop pressed and one with it released.
    assert_eq!((solo.ending(), solo.elapsed() - start), (None, 2 * 39));
    clear_lines(&mut solo, 1);
    assert_eq!(
        (solo.ending(), solo.readout("readout-lines")),
        (Some(Ending::Goal), ReadoutValue::OutOf(40, 40))
    );
}

#[test]
fn the_other_sprints_end_at_their_lengths_and_time_every_line() {
    for (mode, lines) in [("sprint-20", 20), ("sprint-100", 100)] {
        let mut solo = with_only_i_pieces(mode);
        let start = solo.elapsed();
        clear_lines(&mut solo, lines - 1);
        assert_eq!(solo.ending(), None);
        clear_lines(&mut solo, 1);
        assert_eq!(solo.ending(), Some(Ending::Goal));
        assert_eq!(
            solo.board::<LineTimes>().0,
            Vec::from_iter((0..lines.into()).map(|line: u64| start + 1 + 2 * line))
        );
    }
}

#[test]
fn topping_out_is_no_goal() {
    let mut solo = with_only_i_pieces("sprint");
    (0..30).for_each(|_| solo.drop_piece());
    assert_eq!(solo.ending(), Some(Ending::Knockout));
}

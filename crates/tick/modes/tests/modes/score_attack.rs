use chainfall_core::{Edit, Ending, PuyoField, ReadoutValue, Tally};
use chainfall_rules::{Buttons, Style, puyo::Field};

use crate::rig::Solo;

fn near_the_end(style: Style, seconds_left: u32) -> Solo {
    let mut solo = Solo::new("score-attack", style);
    solo.wait_for_piece();
    Edit::Clock { seconds: 180 - seconds_left }.apply(solo.app.world_mut());
    solo
}

#[test]
fn both_styles_end_at_three_minutes() {
    for style in Style::ALL {
        let mut solo = near_the_end(style, 2);
        (0..119).for_each(|_| solo.tick(Buttons::NONE));
        assert_eq!((solo.ending(), solo.readout("readout-time-left")), (None, ReadoutValue::Time(1)));
        solo.tick(Buttons::NONE);
        assert_eq!((solo.ending(), solo.elapsed()), (Some(Ending::Limit), 180 * 60));
        assert_eq!(solo.announced, [("count", 1)]);
    }
}

#[test]
fn a_chain_set_off_in_time_counts_in_full() {
    let mut solo = near_the_end(Style::Puyo, 1);
    solo.board::<PuyoField>().0 =
        Field::from_rows(&["R.....", "PP....", "PP....", "RR....", "R#...."]).unwrap();
    solo.drop_piece();
    assert_eq!((solo.ending(), solo.board::<Tally>().best_chain), (Some(Ending::Limit), 2));
}

use chainfall_core::{PuyoField, ReadoutValue, Tally};
use chainfall_rules::{Style, puyo::Field};

use crate::rig::Solo;

#[test]
fn pairs_fall_faster_every_forty_puyos_up_to_a_top_level() {
    let mut solo = Solo::new("endless", Style::Puyo);
    solo.wait_for_piece();
    assert_eq!(solo.fall_milliticks(), 16_000);
    for _ in 0..10 {
        assert_eq!(solo.announced, []);
        solo.board::<PuyoField>().0 = Field::from_rows(&["....PP", "....PP"]).unwrap();
        solo.drop_piece();
    }
    assert_eq!((solo.fall_milliticks(), &solo.announced[..]), (14_400, &[("level_up", 2)][..]));

    solo.board::<Tally>().cleared = 1_000_000;
    solo.drop_piece();
    assert_eq!((solo.readout("readout-level"), solo.ending()), (ReadoutValue::Number(30), None));
}

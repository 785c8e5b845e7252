//! Sprint: 40 lines against the clock, with no wait between pieces.

use bevy_ecs::prelude::*;
use chainfall_core::{Mode, Ranking, ReadoutValue, Round};
use chainfall_rules::Style;

use crate::progress::Progress;

pub(crate) const NAME: &str = "sprint";
const LINES: u32 = 40;
const NO_DELAYS: &str = "mino.spawn_ticks = 0\nmino.clear_ticks = [0, 0, 0, 0]";

pub(crate) fn mode() -> Mode {
    Mode::solo(NAME).with_styles(&[Style::Mino]).with_rules(NO_DELAYS).with_ranking(Ranking::FastestGoal)
}

pub(crate) fn count_lines(mut round: ResMut<Round>, boards: Query<Progress>) {
    for mut board in boards {
        board.play_to_lines(LINES, &mut round);
        board.readouts.show("readout-pieces", ReadoutValue::Number(board.tally.pieces.into()));
    }
}

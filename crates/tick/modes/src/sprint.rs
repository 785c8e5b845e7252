//! Sprint: 20, 40 or 100 lines against the clock, with no wait between pieces.

use bevy_ecs::prelude::*;
use chainfall_core::{Clock, MatchSetup, Mode, ReadoutValue, Round};

use crate::progress::{Lengths, Progress};

const LENGTHS: Lengths = Lengths(&[("sprint", 40), ("sprint-20", 20), ("sprint-100", 100)]);

pub(crate) fn modes() -> impl Iterator<Item = Mode> {
    LENGTHS.modes()
}

pub(crate) fn count_lines(
    (setup, clock): (Res<MatchSetup>, Res<Clock>),
    mut round: ResMut<Round>,
    boards: Query<Progress>,
) {
    let Some(goal) = LENGTHS.of(&setup) else { return };
    for mut board in boards {
        board.play_to_lines(board.tally.cleared, goal, &clock, &mut round);
        board.readouts.show("readout-pieces", ReadoutValue::Number(board.tally.pieces.into()));
    }
}

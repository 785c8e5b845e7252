//! Dig: 10, 18 or 100 lines of garbage against the clock.

use bevy_ecs::prelude::*;
use chainfall_core::{Clock, MatchSetup, Mode, ReadoutValue, Round};

use crate::{
    garbage::Digger,
    progress::{Lengths, Progress},
};

const LENGTHS: Lengths = Lengths(&[("dig", 10), ("dig-18", 18), ("dig-100", 100)]);
/// The most lines that are in the field at once. The rest rise as these go.
const DEPTH: u32 = 10;

pub(crate) fn modes() -> impl Iterator<Item = Mode> {
    LENGTHS.modes()
}

pub(crate) fn is_on(setup: Option<Res<MatchSetup>>) -> bool {
    setup.is_some_and(|setup| LENGTHS.of(&setup).is_some())
}

pub(crate) fn refill(setup: Res<MatchSetup>, boards: Query<Digger>) {
    let goal = LENGTHS.of(&setup).unwrap_or(0);
    for mut board in boards {
        while board.can_rise() && board.floor.risen < goal && board.garbage_in_field() < DEPTH {
            board.raise_line();
        }
    }
}

pub(crate) fn count_lines(
    (setup, clock): (Res<MatchSetup>, Res<Clock>),
    mut round: ResMut<Round>,
    boards: Query<Progress>,
) {
    let goal = LENGTHS.of(&setup).unwrap_or(0);
    for mut board in boards {
        board.play_to_lines(board.technique.garbage_cleared, goal, &clock, &mut round);
        board.readouts.show("readout-pieces", ReadoutValue::Number(board.tally.pieces.into()));
    }
}

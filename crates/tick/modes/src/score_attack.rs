//! Score Attack: three minutes in either style.

use bevy_ecs::prelude::*;
use chainfall_core::{
    BoardEvent, Clock, Ending, Mode, Phase, ReadoutValue, Readouts, Round, Stage, TickEvents,
};
use chainfall_rules::TICKS_PER_SECOND;

pub(crate) const NAME: &str = "score-attack";
const SECOND: u64 = TICKS_PER_SECOND as u64;
const TICKS: u64 = 180 * SECOND;
/// The last seconds are counted aloud.
const WARNING_TICKS: u64 = 5 * SECOND;

pub(crate) fn mode() -> Mode {
    Mode::solo(NAME)
}

pub(crate) fn count_down(
    clock: Res<Clock>,
    mut round: ResMut<Round>,
    boards: Query<(&Phase, &mut Readouts, &mut TickEvents)>,
) {
    let left = TICKS.saturating_sub(clock.elapsed);
    for (phase, mut readouts, mut events) in boards {
        readouts.show("readout-time-left", ReadoutValue::Time(left));
        if (1..=WARNING_TICKS).contains(&left) && left.is_multiple_of(SECOND) {
            events.push(BoardEvent::Custom { name: "count", value: left / SECOND });
        }
        // A chain that was set off in time counts in full.
        if left == 0 && matches!(phase.stage, Stage::Waiting | Stage::Moving) {
            round.end(None, Ending::Limit);
        }
    }
}

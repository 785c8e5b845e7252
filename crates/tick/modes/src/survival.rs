//! Survival: garbage rises ever faster, and the time counts.

use bevy_ecs::prelude::*;
use chainfall_core::{BoardEvent, Clock, LineTimes, Mode, Ranking, ReadoutValue, Readouts, Technique};
use chainfall_rules::Style;

use crate::{
    garbage::Digger,
    progress::{NO_DELAYS, note_lines},
};

pub(crate) const NAME: &str = "survival";
const LINES_PER_LEVEL: u32 = 10;
/// The ticks from one line to the next: at first, against the level before, and at the least.
const FIRST_INTERVAL: u64 = 180;
const INTERVAL_PERCENT: u64 = 88;
const SHORTEST_INTERVAL: u64 = 15;

pub(crate) fn mode() -> Mode {
    Mode::solo(NAME).with_styles(&[Style::Mino]).with_rules(NO_DELAYS).with_ranking(Ranking::LongestTime)
}

fn level(risen: u32) -> u32 {
    1 + risen / LINES_PER_LEVEL
}

fn interval(level: u32) -> u64 {
    (1..level).fold(FIRST_INTERVAL, |ticks, _| ticks * INTERVAL_PERCENT / 100).max(SHORTEST_INTERVAL)
}

/// It rises under the piece in play too, or dawdling would pay.
pub(crate) fn raise_floor(
    clock: Res<Clock>,
    boards: Query<(Digger, &Technique, &mut LineTimes, &mut Readouts)>,
) {
    for (mut board, technique, mut times, mut readouts) in boards {
        let before = level(board.floor.risen);
        if board.can_rise() && clock.elapsed >= board.floor.last_rise + interval(before) {
            board.floor.last_rise = clock.elapsed;
            board.raise_line();
        }
        let now = level(board.floor.risen);
        if now > before {
            board.events.push(BoardEvent::Custom { name: "level_up", value: now.into() });
        }
        note_lines(&mut times, technique.garbage_cleared, &clock);
        readouts.show("readout-level", ReadoutValue::Number(now.into()));
        readouts.show("readout-dug", ReadoutValue::Number(technique.garbage_cleared.into()));
    }
}

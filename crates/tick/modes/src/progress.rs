//! Levels and line goals, which several modes share.

use bevy_ecs::query::QueryData;
use chainfall_core::{
    BoardEvent, Clock, Ending, Gravity, LineTimes, MatchSetup, Mode, Phase, ReadoutValue, Readouts, Round,
    Stage, Tally, Technique, TickEvents,
};
use chainfall_rules::FallSpeed;

pub(crate) const NO_DELAYS: &str = "mino.spawn_ticks = 0\nmino.clear_ticks = [0, 0, 0, 0]";
/// Every snapshot copies the times, so a game with no end stops noting them.
const MOST_TIMED_LINES: usize = 200;

/// A race's modes, each with its lines. The first gives its name to them all.
#[derive(Clone, Copy)]
pub(crate) struct Lengths(pub &'static [(&'static str, u32)]);

impl Lengths {
    pub(crate) fn modes(self) -> impl Iterator<Item = Mode> {
        self.0.iter().map(move |&(name, lines)| Mode::race(name, self.0[0].0, lines).with_rules(NO_DELAYS))
    }

    /// The lines of the round's mode, if it is one of these.
    pub(crate) fn of(self, setup: &MatchSetup) -> Option<u32> {
        self.0.iter().find(|(name, _)| setup.mode == *name).map(|&(_, lines)| lines)
    }
}

/// Notes the time of those of so many `lines` that are new.
pub(crate) fn note_lines(times: &mut LineTimes, lines: u32, clock: &Clock) {
    times.resize((lines as usize).min(MOST_TIMED_LINES), clock.elapsed);
}

/// The parts of a board that say, and show, how far it has come.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Progress {
    pub(crate) tally: &'static Tally,
    pub(crate) readouts: &'static mut Readouts,
    pub(crate) technique: &'static Technique,
    line_times: Option<&'static mut LineTimes>,
    phase: &'static Phase,
    gravity: &'static mut Gravity,
    events: &'static mut TickEvents,
}

impl ProgressItem<'_, '_> {
    /// Plays at `level`, counted from 1, and announces it if that is faster than before.
    pub(crate) fn play_level(&mut self, level: u32, speed: FallSpeed) {
        self.readouts.show("readout-level", ReadoutValue::Number(level.into()));
        // Scenarios turn gravity off, and it stays off.
        if let Some(before) = &mut self.gravity.0
            && std::mem::replace(before, speed) != speed
            && level > 1
        {
            self.events.push(BoardEvent::Custom { name: "level_up", value: level.into() });
        }
    }

    /// Ends the round once the `lines` that count have reached `goal` and left the field.
    pub(crate) fn play_to_lines(&mut self, lines: u32, goal: u32, clock: &Clock, round: &mut Round) {
        if let Some(times) = &mut self.line_times {
            note_lines(times, lines.min(goal), clock);
        }
        self.readouts.show("readout-lines", ReadoutValue::OutOf(lines.min(goal).into(), goal.into()));
        if lines >= goal && self.phase.stage == Stage::Waiting {
            round.end(None, Ending::Goal);
        }
    }
}

//! Levels and line goals, which several modes share.

use bevy_ecs::query::QueryData;
use chainfall_core::{
    BoardEvent, Ending, Gravity, Phase, ReadoutValue, Readouts, Round, Stage, Tally, TickEvents,
};
use chainfall_rules::FallSpeed;

/// The parts of a board that say, and show, how far it has come.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Progress {
    pub(crate) tally: &'static Tally,
    pub(crate) readouts: &'static mut Readouts,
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

    /// Ends the round once `goal` lines have left the field.
    pub(crate) fn play_to_lines(&mut self, goal: u32, round: &mut Round) {
        let lines = self.tally.cleared;
        self.readouts.show("readout-lines", ReadoutValue::OutOf(lines.min(goal).into(), goal.into()));
        if lines >= goal && self.phase.stage == Stage::Waiting {
            round.end(None, Ending::Goal);
        }
    }
}

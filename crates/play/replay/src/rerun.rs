//! Running a replay's round again.
//!
//! A round stands *at* tick `n` once `n` ticks and the edits that follow them have been applied.

use bevy_ecs::prelude::*;
use chainfall_core::{Catalog, Clock, Edit, MatchSetup, Round, digest, start_round, step};
use chainfall_driver::{Journal, ResultLine, close_game};

use crate::{Replay, ReplayError};

impl Replay {
    /// Its set-up, with exactly the mods that it names on.
    pub fn setup(&self, world: &World) -> Result<MatchSetup, ReplayError> {
        Ok(world.resource::<Catalog>().open(&self.header.setup)?)
    }

    /// Starts its round in `world`, with no game or driver around it, for [`step`](Self::step).
    pub fn start(&self, world: &mut World) -> Result<(), ReplayError> {
        let setup = self.setup(world)?;
        close_game(world);
        start_round(world, setup);
        apply_edits(world, &self.journal);
        Ok(())
    }

    /// Plays the next tick, and leaves its events on the boards. `false` if there is none.
    pub fn step(&self, world: &mut World) -> bool {
        step_journal(world, &self.journal, |_| {})
    }

    /// Re-runs the whole round, replacing whatever `world` held, and returns its result line.
    ///
    /// It succeeds only if the file is whole, and every digest and the result come out as recorded.
    pub fn verify(&self, world: &mut World) -> Result<ResultLine, ReplayError> {
        let mut recorded = self.finish.as_ref().map_err(Clone::clone)?.result.clone();
        self.start(world)?;
        let mut on_course = true;
        while on_course && step_journal(world, &self.journal, |world| on_course = self.agrees_with(world)) {}

        let mut result = ResultLine::of(world);
        for (player, recorded) in result.players.iter_mut().zip(&mut recorded.players) {
            if recorded.place.is_none() {
                // The first release recorded neither.
                (recorded.place, recorded.received) = (player.place, player.received);
            }
            // What only the players knew.
            (player.think_ms, player.forfeit) = (recorded.think_ms, recorded.forfeit.clone());
        }
        let tick = present_tick(world);
        if on_course && tick == self.ticks() && result == recorded {
            Ok(result)
        } else {
            Err(ReplayError::Diverged(tick))
        }
    }

    /// Whether the tick just played has the digest that was recorded for it, if one was.
    pub(crate) fn agrees_with(&self, world: &World) -> bool {
        let found = self.checkpoints.binary_search_by_key(&present_tick(world), |&(tick, _)| tick);
        found.ok().is_none_or(|index| self.checkpoints[index].1 == digest(world))
    }
}

pub(crate) fn present_tick(world: &World) -> u64 {
    world.resource::<Clock>().tick
}

/// Plays the journal's next tick, if it has one. `observe` sees the round before the edits that follow.
pub(crate) fn step_journal(world: &mut World, journal: &Journal, observe: impl FnOnce(&World)) -> bool {
    let buttons = journal.buttons(present_tick(world)).filter(|_| !world.resource::<Round>().is_over());
    let Some(buttons) = buttons else { return false };
    step(world, buttons);
    observe(world);
    apply_edits(world, journal);
    true
}

pub(crate) fn apply_edits(world: &mut World, journal: &Journal) {
    edits_at(journal, present_tick(world)).for_each(|edit| edit.apply(world));
}

pub(crate) fn edits_at(journal: &Journal, tick: u64) -> impl Iterator<Item = Edit> {
    let first = journal.edits().partition_point(|&(at, _)| at < tick);
    journal.edits()[first..].iter().take_while(move |&&(at, _)| at == tick).map(|&(_, edit)| edit)
}

/// What had gone into the round when it stood at `tick`.
pub(crate) fn journal_until(journal: &Journal, tick: u64) -> Journal {
    let mut start = journal.clone();
    start.truncate(tick);
    edits_at(journal, tick).for_each(|edit| start.push_edit(edit));
    start
}

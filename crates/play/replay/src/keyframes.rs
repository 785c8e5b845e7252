use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use chainfall_core::Snapshot;
use chainfall_driver::Journal;

use crate::rerun::{apply_edits, journal_until, present_tick, step_journal};

const FIRST_SPACING: u64 = 120;
/// Beyond this many, every other one goes, so a day-long round needs no more memory than an hour.
const MOST: usize = 2048;

/// Snapshots along a round, from which any tick is a short re-run away.
pub struct Keyframes {
    spacing: u64,
    snapshots: BTreeMap<u64, Snapshot>,
}

impl Keyframes {
    /// The keyframes of a round that has just been started.
    pub fn new(world: &World) -> Self {
        Self { spacing: FIRST_SPACING, snapshots: [(present_tick(world), Snapshot::take(world))].into() }
    }

    /// Takes a snapshot if one is due. Call it after each tick, before any edit.
    pub fn note(&mut self, world: &World) {
        let tick = present_tick(world);
        if tick.is_multiple_of(self.spacing) {
            self.snapshots.entry(tick).or_insert_with(|| Snapshot::take(world));
        }
        if self.snapshots.len() > MOST {
            self.spacing *= 2;
            self.snapshots.retain(|tick, _| tick.is_multiple_of(self.spacing));
        }
    }

    /// Drops the snapshots of a future that is being played anew.
    pub fn forget_after(&mut self, tick: u64) {
        self.snapshots.retain(|&at, _| at <= tick);
    }

    /// Puts the round at `tick` of `journal`, or at its end, and the world's own [`Journal`] with it.
    /// Nothing is published on the way.
    pub fn seek(&mut self, world: &mut World, journal: &Journal, tick: u64) {
        let tick = tick.min(journal.ticks());
        let Some((_, snapshot)) = self.snapshots.range(..=tick).next_back() else { return };
        snapshot.restore(world);
        apply_edits(world, journal);
        while present_tick(world) < tick && step_journal(world, journal, |world| self.note(world)) {}
        world.insert_resource(journal_until(journal, present_tick(world)));
    }
}

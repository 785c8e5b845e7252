//! Saving, restoring, hashing and listing everything that has been registered as state.

mod registry;
mod values;

use std::sync::Arc;

use bevy_ecs::prelude::*;
use registry::{Registry, Saved};
pub use registry::{SnapshotAppExt, unregistered_components};
pub use values::{StateValue, UnhashableState, check_hashable, inspect, state_hash};

use crate::{AllBoards, TickEvents, board::bench::find_boards_in_play};

/// The whole state of a round at one tick. Cloning it is cheap.
#[derive(Clone)]
pub struct Snapshot(Arc<[Saved]>);

impl Snapshot {
    /// Copies every registered component and resource.
    pub fn take(world: &World) -> Self {
        Self(world.resource::<Registry>().entries.iter().map(|entry| (entry.save)(world)).collect())
    }

    /// Puts that state back, in any world with the same plugins and a round of the same set-up.
    pub fn restore(&self, world: &mut World) {
        let entries = world.resource::<Registry>().entries.clone();
        let boards = world.resource::<AllBoards>().clone();
        for (entry, saved) in entries.iter().zip(self.0.iter()) {
            (entry.restore)(world, &boards, saved);
        }
        find_boards_in_play(world);
        for &board in boards.iter() {
            if let Some(mut events) = world.get_mut::<TickEvents>(board) {
                events.clear();
            }
        }
    }
}

pub(crate) fn reset_resources(world: &mut World) {
    let entries = world.resource::<Registry>().entries.clone();
    entries.iter().for_each(|entry| (entry.reset)(world));
}

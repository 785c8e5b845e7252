//! Saving, restoring, hashing and listing everything that has been registered as state.

mod registry;
mod values;

use std::sync::Arc;

use bevy_ecs::prelude::*;
use registry::{Registry, Saved};
pub use registry::{SnapshotAppExt, unregistered_components};
pub use values::{StateValue, inspect, state_hash};

use crate::{Boards, TickEvents};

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
        let boards = world.resource::<Boards>().clone();
        for (entry, saved) in entries.iter().zip(self.0.iter()) {
            (entry.restore)(world, &boards, saved);
        }
        for seat in 0..boards.len() {
            if let Some(mut events) = Boards::component_mut::<TickEvents>(world, seat) {
                events.clear();
            }
        }
    }
}

pub(crate) fn reset_resources(world: &mut World) {
    let entries = world.resource::<Registry>().entries.clone();
    entries.iter().for_each(|entry| (entry.reset)(world));
}

//! How a round ends.

use std::collections::BTreeMap;

use bevy_ecs::world::World;
use chainfall_core::{Outcome, Round};
use serde::{Deserialize, Serialize};

use super::Desync;

/// The one result of an online round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It was played out or given up, on confirmed ticks.
    Decided(Outcome),
    /// The machines stopped agreeing, so it counts for nobody.
    Desync(Desync),
    /// It broke off before the end: for a spectator, for one of three or four who lost the host, or for all
    /// when their server stopped.
    Unseen,
}

/// What a player tells the others about a round that it has stopped playing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub round: u32,
    pub claim: Claim,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Claim {
    /// With the hash of the final state.
    Ended(u64),
    /// With the hash of each registered value at that frame.
    Desync { frame: u32, values: BTreeMap<String, u64> },
    /// Of two players, the other's input stopped, so they have forfeited.
    WaitedOut,
}

/// The verdict, if the last confirmed tick has ended the round.
pub(super) fn decide(world: &World) -> Option<Verdict> {
    world.resource::<Round>().outcome().map(Verdict::Decided)
}

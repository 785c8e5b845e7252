//! Finding what pops, and running a chain to its end.

use serde::{Deserialize, Serialize};

use super::{Field, Instructions, Mask};
use crate::ruleset::PuyoRules;

/// What pops together in one link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pop {
    /// The coloured puyos.
    pub puyos: Mask,
    /// The jammers that they take along.
    pub jammers: Mask,
    /// How many colours pop.
    pub colours: u32,
    /// The sum of each group's bonus.
    pub group_bonus: u32,
}

impl Pop {
    /// Every cell that empties.
    pub fn cells(&self) -> Mask {
        self.puyos | self.jammers
    }
}

/// A whole chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// Its length; 0 if nothing popped.
    pub links: u32,
    /// The points of all links.
    pub points: u32,
}

impl Field {
    /// What would pop in the field as it stands.
    pub fn find_pop(&self, rules: &PuyoRules) -> Option<Pop> {
        Instructions::fastest().find_pop(self, rules)
    }

    /// Pops and collapses a field that is at rest until nothing more pops.
    #[inline]
    pub fn resolve(&mut self, rules: &PuyoRules) -> Chain {
        Instructions::fastest().resolve(self, rules)
    }
}

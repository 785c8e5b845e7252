//! Finding what pops, and running a chain to its end.

use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Field, LinkScore, Mask};
use crate::{entry_or_last, ruleset::PuyoRules};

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
        let mut pop = Pop::default();
        for colour in Colour::ALL {
            let before = pop.puyos;
            let mut unvisited = self.cells_of(Cell::Colour(colour)) & Mask::VISIBLE;
            while let Some((x, y)) = unvisited.cells().next() {
                let mut group = Mask::cell(x, y);
                while group.grown() & unvisited != group {
                    group = group.grown() & unvisited;
                }
                unvisited = unvisited & !group;
                if let Some(extra) = group.count().checked_sub(rules.pop_size) {
                    pop.puyos = pop.puyos | group;
                    pop.group_bonus += entry_or_last(&rules.group_bonus, extra as usize);
                }
            }
            pop.colours += u32::from(pop.puyos != before);
        }
        pop.jammers = pop.puyos.grown() & self.cells_of(Cell::Jammer) & Mask::VISIBLE;
        (pop.colours > 0).then_some(pop)
    }

    /// Pops and collapses a field that is at rest until nothing more pops.
    pub fn resolve(&mut self, rules: &PuyoRules) -> Chain {
        let mut chain = Chain::default();
        while let Some(pop) = self.find_pop(rules) {
            chain.links += 1;
            chain.points = chain.points.saturating_add(LinkScore::new(chain.links, &pop, rules).points);
            self.remove(pop.cells());
            self.collapse();
        }
        chain
    }
}

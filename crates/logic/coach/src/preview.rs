//! What a puyo field holds, shown before the pair is dropped.

use chainfall_bot::puyo::{Trigger, longest_chain};
use chainfall_rules::{
    Rules,
    puyo::{Chain, Colour, Field, Mask, Pair, Position},
};

/// What dropping a pair would set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The chain; it has no links if nothing pops.
    pub chain: Chain,
    /// The cells that its first link empties, once the pair has landed.
    pub first_pop: Mask,
    /// The field when all is still again, before any jammers fall.
    pub after: Field,
}

impl Preview {
    /// Drops `pair` from `position` and runs the chain to its end.
    pub fn of_drop(mut field: Field, pair: Pair, position: Position, rules: &Rules) -> Self {
        field.lock(pair, position.dropped(&field));
        field.collapse();
        let first_pop = field.find_pop(&rules.puyo).map_or(Mask::EMPTY, |pop| pop.cells());
        Self { chain: field.resolve(&rules.puyo), first_pop, after: field }
    }
}

/// The longest chain that a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Potential {
    /// A painted field that goes off as soon as it is let fall.
    Loaded(Chain),
    /// A few more puyos in one column would set it off.
    Triggered(Trigger),
}

impl Potential {
    /// What `field` holds, if three more puyos can set anything off.
    pub fn of(mut field: Field, rules: &Rules) -> Option<Self> {
        field.collapse();
        let chain = field.resolve(&rules.puyo);
        if chain.links > 0 {
            return Some(Self::Loaded(chain));
        }
        // A shared field may use colours that the rules do not deal.
        let mut rules = rules.clone();
        rules.puyo.colours = Colour::ALL.len() as u32;
        longest_chain(&field, &rules).map(Self::Triggered)
    }
}

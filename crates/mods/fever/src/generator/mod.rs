//! Ready-made chains.
//!
//! A chain is built from its end. Each step pushes a new group into the field, so that it splits the
//! group before and is the only thing that pops; popping it then gives the earlier field back. Taking
//! the top puyo off the last group leaves a field at rest, one puyo away from the whole chain.

mod attempt;
mod draft;
mod next;
#[cfg(test)]
mod tests;
mod unlimited;

use chainfall_app::prelude::rules::{
    Rng,
    puyo::{Field, Piece, Position, SPAWN, WIDTH},
    ruleset::PuyoRules,
};
pub(crate) use next::Next;
use serde::Serialize;

/// The piece must cross columns no higher than this, so there is time to steer it.
const MAX_PATH_HEIGHT: usize = 10;

/// The ticks that a search may take before it settles for a shorter chain.
const MAX_ATTEMPTS: u32 = 30;

/// A field at rest that one piece sets off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct ReadyChain {
    pub(crate) field: Field,
    /// The links that fire when the piece is dropped from its position.
    pub(crate) links: u32,
    pub(crate) piece: Piece,
    pub(crate) position: Position,
    /// The column from whose top a puyo of the pivot's colour is missing.
    pub(crate) column: usize,
}

/// The search for a chain, with one attempt in each tick.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Search {
    wanted: u32,
    next: Next,
    attempts: u32,
    best: ReadyChain,
}

impl Search {
    /// For a chain of `links` that `next` sets off.
    pub(crate) fn new(links: u32, next: Next, rules: &PuyoRules) -> Self {
        let most_that_fit = (MAX_PATH_HEIGHT * WIDTH) as u32 / rules.pop_size;
        let best = ReadyChain {
            field: Field::default(),
            links: 0,
            piece: next.piece,
            position: Position::SPAWN,
            column: SPAWN.0,
        };
        Self { wanted: links.min(most_that_fit), next, attempts: 0, best }
    }

    /// One more attempt. It gives the chain once that is as long as wanted, or as long as it will get.
    pub(crate) fn go_on(&mut self, rules: &PuyoRules, seed: u64, chain_number: u32) -> Option<ReadyChain> {
        let mut rng = Rng::new(seed, &format!("fever {chain_number} {}", self.attempts));
        self.best = attempt::improve(self.best, self.wanted, self.next, rules, &mut rng);
        self.attempts += 1;
        (self.best.links == self.wanted || self.attempts == MAX_ATTEMPTS).then_some(self.best)
    }

    /// The chain that release 0.1 deals, however long it takes to find.
    pub(crate) fn finish_unlimited(&self, rules: &PuyoRules, seed: u64, chain_number: u32) -> ReadyChain {
        let mut rng = Rng::new(seed, &format!("fever {chain_number}"));
        unlimited::longest(self.wanted, self.next, rules, &mut rng).unwrap_or(self.best)
    }
}

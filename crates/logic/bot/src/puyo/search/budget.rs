//! How much a search may look at, and the futures that it guesses.

use std::str::FromStr;

use chainfall_rules::{
    Rng,
    puyo::{Colour, Pair},
    text::excerpt,
};
use serde::{Deserialize, Serialize};

use crate::anytime::Effort;

/// The size of a search. It values at most `22 * futures * width * depth` fields, on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Budget {
    /// Guessed sequences that continue the pairs in sight.
    pub futures: u32,
    /// Fields kept from one pair to the next.
    pub width: u32,
    /// Pairs looked ahead, those in sight included.
    pub depth: u32,
}

impl Budget {
    /// For advice on every move of a game.
    pub const QUICK: Self = Self::new(8, 44, 8);
    /// For a hint that somebody is waiting for.
    pub const NORMAL: Self = Self::new(16, 88, 9);
    /// For a closer look at one position.
    pub const DEEP: Self = Self::new(48, 176, 10);

    /// A search of any size; 0 counts as 1.
    pub const fn new(futures: u32, width: u32, depth: u32) -> Self {
        Self { futures, width, depth }
    }

    /// What is left of it for a lesser `effort`. One future would change what a level settles for.
    pub(in crate::puyo) fn within(self, effort: Effort) -> Self {
        if effort == Effort::FULL {
            return self;
        }
        let futures = effort.root().of(self.futures, 2).max(1);
        let width = effort.of(self.width.saturating_mul(self.futures), 6 * futures) / futures;
        let depth = if effort == Effort::LEAST { self.depth.min(9) } else { self.depth };
        Self { futures, width: width.min(self.width), depth }
    }

    /// Continuations of `known` pairs to the full depth.
    ///
    /// Each deals the colours evenly, so that no plan rests on a lucky run of one colour; but for its
    /// first `drought` pairs it holds a colour back, so that none rests on a colour's coming in time.
    pub(in crate::puyo) fn guess_futures(
        self,
        known: usize,
        colours: u32,
        drought: usize,
        rng: &mut Rng,
    ) -> Vec<Vec<Pair>> {
        let length = (self.depth as usize).saturating_sub(known);
        let mut bag: Vec<_> = Colour::ALL.into_iter().take(colours as usize).collect();
        let count = if length == 0 { 1 } else { self.futures.max(1) };
        let first_missing = rng.below(colours) as usize;
        let future = |number: usize| {
            rng.shuffle(&mut bag);
            let missing = Colour::ALL[(first_missing + number) % bag.len()];
            let dry = bag.iter().cycle().filter(|&&colour| colour != missing).take(2 * drought);
            let colours: Vec<_> = dry.chain(bag.iter().cycle()).take(2 * length).copied().collect();
            colours.as_chunks().0.iter().map(|&[pivot, child]| Pair { pivot, child }).collect()
        };
        (0..count as usize).map(future).collect()
    }
}

/// Reads `FUTURES/WIDTH/DEPTH`, such as `6/100/14`.
impl FromStr for Budget {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split('/').map(str::parse::<u16>).collect::<Vec<_>>()[..] {
            [Ok(futures), Ok(width), Ok(depth)] => Ok(Self::new(futures.into(), width.into(), depth.into())),
            _ => Err(format!("`{}` is not a budget; write FUTURES/WIDTH/DEPTH", excerpt(text))),
        }
    }
}

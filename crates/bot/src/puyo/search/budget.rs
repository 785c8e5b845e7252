//! How much a search may look at, and the futures that it guesses.

use chainfall_rules::{
    Rng,
    puyo::{Colour, Pair},
};

/// The size of a search. It values at most `22 * futures * width * depth` fields, on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub const QUICK: Self = Self::new(4, 66, 8);
    /// For a hint that somebody is waiting for.
    pub const NORMAL: Self = Self::new(6, 176, 12);
    /// For a closer look at one position.
    pub const DEEP: Self = Self::new(12, 440, 14);

    /// A search of any size; 0 counts as 1.
    pub const fn new(futures: u32, width: u32, depth: u32) -> Self {
        Self { futures, width, depth }
    }

    /// Continuations of `known` pairs to the full depth. Each deals the colours evenly, so that no
    /// plan rests on a lucky run of one colour.
    pub(in crate::puyo) fn guess_futures(self, known: usize, colours: u32, rng: &mut Rng) -> Vec<Vec<Pair>> {
        let length = (self.depth as usize).saturating_sub(known);
        let mut bag: Vec<_> = Colour::ALL.into_iter().take(colours as usize).collect();
        let count = if length == 0 { 1 } else { self.futures.max(1) };
        let future = |number: u32| {
            // Each second future starts with the colours that the one before it ends with.
            if number.is_multiple_of(2) {
                rng.shuffle(&mut bag);
            } else {
                bag.rotate_left(2);
            }
            let colour = |index: usize| bag[index % bag.len()];
            (0..length).map(|pair| Pair { pivot: colour(2 * pair), child: colour(2 * pair + 1) }).collect()
        };
        (0..count).map(future).collect()
    }
}

//! Whom a board attacks when it has several opponents.

use serde::{Deserialize, Serialize};

/// How a board picks among its opponents: the key `versus.targeting`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Targeting {
    /// The next in order, after each turn that sent something.
    #[default]
    Rotate,
    /// Whoever hit it last.
    Payback,
    /// All of them at once, with an attack that is [thinned](thin).
    Everyone,
}

impl Targeting {
    /// Every way, in the order of [`WORDS`](Self::WORDS).
    pub const ALL: &[Self] = &[Self::Rotate, Self::Payback, Self::Everyone];
    /// What rule files call them.
    pub const WORDS: &[&str] = &["rotate", "payback", "everyone"];

    /// What rule files call it.
    pub const fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

/// Each of `seats` in order, from the one after `seat` round to `seat` itself.
pub fn round_the_table(seat: usize, seats: usize) -> impl Iterator<Item = usize> + Clone {
    (1..=seats).map(move |step| (seat + step) % seats)
}

/// What an attack on everyone is worth with `seats_left` in the round. With two it is whole.
pub fn thin(attack: u64, seats_left: usize) -> u64 {
    (u128::from(attack) * 3 / (seats_left.max(2) as u128 + 1)) as u64
}

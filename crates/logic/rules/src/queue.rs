use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{LOOKAHEAD, Rng, Rules};

/// A kind of piece that comes in shuffled batches.
pub trait Deal: Copy {
    /// Names the random stream.
    const PURPOSE: &'static str;

    /// The next batch; `opening` marks the first of a round.
    fn deal(rng: &mut Rng, rules: &Rules, opening: bool) -> Vec<Self>;
}

/// The pieces to come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue<P> {
    upcoming: VecDeque<P>,
    dealer: Option<Rng>,
}

impl<P: Deal> Queue<P> {
    /// The endless sequence of the match with this seed.
    pub fn dealt(seed: u64, rules: &Rules) -> Self {
        let mut rng = Rng::new(seed, P::PURPOSE);
        let mut queue = Self { upcoming: P::deal(&mut rng, rules, true).into(), dealer: Some(rng) };
        queue.refill(rules);
        queue
    }

    /// Just these pieces. A board whose queue has run out waits for more.
    pub fn fixed(pieces: impl IntoIterator<Item = P>) -> Self {
        Self { upcoming: pieces.into_iter().collect(), dealer: None }
    }

    /// The pieces known so far, next first. Players may see only as many as the rules show.
    pub fn iter(&self) -> impl Iterator<Item = P> + '_ {
        self.upcoming.iter().copied()
    }

    /// Takes the next piece.
    pub fn take(&mut self, rules: &Rules) -> Option<P> {
        let next = self.upcoming.pop_front();
        self.refill(rules);
        next
    }

    /// Makes `piece` the next one.
    pub fn push_front(&mut self, piece: P) {
        self.upcoming.push_front(piece);
    }

    fn refill(&mut self, rules: &Rules) {
        if let Some(rng) = &mut self.dealer
            && self.upcoming.len() < LOOKAHEAD as usize
        {
            self.upcoming.extend(P::deal(rng, rules, false));
        }
    }
}

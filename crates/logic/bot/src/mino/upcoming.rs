//! What is known of the pieces to come.

use chainfall_rules::mino::Piece;

/// The most pieces that a search looks at, and so its greatest depth.
pub(super) const HORIZON: usize = 8;

/// The pieces that are shown, and what is left in the bag after them.
#[derive(Clone, Copy)]
pub(super) struct Upcoming<'a> {
    pub(super) shown: &'a [Piece],
    /// Empty if it is not known.
    pub(super) bag: &'a [Piece],
}

impl Upcoming<'_> {
    /// The values that [`wait_for`](Self::wait_for) takes.
    pub(super) const WAITS: usize = 16;

    /// What is known once `taken` pieces have been played.
    pub(super) fn after(self, taken: usize) -> Self {
        Self { shown: self.shown.get(taken..).unwrap_or_default(), ..self }
    }

    /// How many pieces come before the next `piece`: up to 6 if it is shown, and else 7 plus a guess.
    pub(super) fn wait_for(self, piece: Piece) -> usize {
        if let Some(wait) = self.shown.iter().position(|&shown| shown == piece) {
            return wait.min(6);
        }
        let unseen = match self.bag.len() {
            0 => 3,
            left if self.bag.contains(&piece) => left / 2,
            left => left + 3,
        };
        (7 + self.shown.len() + unseen).min(Self::WAITS - 1)
    }
}

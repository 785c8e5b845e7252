//! One state of the search.

use chainfall_rules::mino::{Piece, Rows, Stack, Streak};

/// A board between two pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) stack: Stack,
    /// The rows of `stack` that hold garbage, where the rules pay for clearing it.
    pub(super) garbage: Rows,
    pub(super) streak: Streak,
    /// The back-to-backs of `streak`, where the rules let them surge.
    pub(super) charge: u8,
    pub(super) held: Option<Piece>,
    /// Pieces taken from the queue.
    pub(super) taken: u8,
    /// Pieces locked.
    pub(super) locks: u8,
    /// Lines that have risen under `stack`. Nobody knows where their holes will be.
    pub(super) buried: u8,
    /// Lines that have left the tray, by offset or by rising.
    pub(super) settled: u8,
    /// Lines in the gauge against a puyo board.
    pub(super) gauge: u16,
    /// What has gone out, in the opponent's unit.
    pub(super) sent: u16,
    /// The tick at which the next piece starts.
    pub(super) clock: u16,
}

impl Node {
    /// Equal for nodes that have the same future, however they were reached.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let held = self.held.map_or(7, |piece| piece as u8);
        let (clears, difficult) = (self.streak.clears as u8, u8::from(self.streak.difficult));
        let small =
            [held, self.taken, self.buried, self.settled, self.gauge as u8, clears, difficult, self.charge];
        let mix = |key: u64, word: &u64| (key.rotate_left(23) ^ word).wrapping_mul(ODD);
        self.stack.columns.iter().fold(u64::from_le_bytes(small).wrapping_mul(ODD), mix)
    }
}

//! A piece at a position.

use serde::{Deserialize, Serialize};

use super::{Facing, Movement, Piece, Stack, VISIBLE_HEIGHT};
use crate::Turn;

/// Whether a piece was turned into place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// A T with three corners, but only one on the side that it points to. With `mino.all_spins`, also any
    /// piece that cannot move.
    Mini,
    /// A T with three corners and both in front, or the fifth kick.
    Full,
}

/// A piece, its facing and its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Placement {
    /// The shape.
    pub piece: Piece,
    /// Which way it points.
    pub facing: Facing,
    /// The column that [`Piece::cells`] is relative to.
    pub x: i8,
    /// The row that [`Piece::cells`] is relative to.
    pub y: i8,
}

impl Placement {
    /// [`Movement::spawn`] under the `classic` rules.
    pub fn spawn(piece: Piece, stack: &Stack) -> Option<Self> {
        Movement::CLASSIC.spawn(piece, stack)
    }

    /// The four cells that it covers.
    #[inline]
    pub fn cells(self) -> [(i8, i8); 4] {
        self.piece.cells(self.facing).map(|(dx, dy)| (self.x + dx, self.y + dy))
    }

    /// The row of its lowest cell.
    pub fn lowest_row(self) -> i8 {
        self.cells().into_iter().fold(i8::MAX, |lowest, (_, y)| lowest.min(y))
    }

    /// Whether it is wholly above the shown rows, where locking loses under `mino.lock_out`.
    pub fn locks_out(self) -> bool {
        self.lowest_row() >= VISIBLE_HEIGHT as i8
    }

    /// Whether all four cells are free.
    #[inline]
    pub fn fits(self, stack: &Stack) -> bool {
        self.cells().into_iter().all(|(x, y)| !stack.is_blocked(x, y))
    }

    /// The placement after a step, if it fits there.
    #[inline]
    pub fn moved(self, dx: i8, dy: i8, stack: &Stack) -> Option<Self> {
        Some(Self { x: self.x + dx, y: self.y + dy, ..self }).filter(|moved| moved.fits(stack))
    }

    /// The placement after falling until it rests.
    #[must_use]
    pub fn dropped(mut self, stack: &Stack) -> Self {
        while let Some(lower) = self.moved(0, -1, stack) {
            self = lower;
        }
        self
    }

    /// [`Movement::turned`] under the `classic` rules.
    pub fn turned(self, turn: Turn, stack: &Stack) -> Option<(Self, Spin)> {
        Movement::CLASSIC.turned(self, turn, stack)
    }

    pub(super) fn is_immobile(self, stack: &Stack) -> bool {
        [(0, 1), (-1, 0), (1, 0), (0, -1)].into_iter().all(|(dx, dy)| self.moved(dx, dy, stack).is_none())
    }
}

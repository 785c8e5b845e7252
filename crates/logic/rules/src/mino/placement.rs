//! A piece at a position: fitting, turning and T-spins.

use serde::{Deserialize, Serialize};

use super::{Facing, Piece, Stack, VISIBLE_HEIGHT};
use crate::Turn;

/// Whether a T was turned into place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// No T-spin.
    #[default]
    None,
    /// Three corners, but only one on the side that the T points to.
    Mini,
    /// Three corners with both in front, or the fifth kick.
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
    /// Where a new piece appears, or `None` if there is no room and the board has lost.
    pub fn spawn(piece: Piece, stack: &Stack) -> Option<Self> {
        let usual = Self { piece, facing: Facing::North, x: 4, y: VISIBLE_HEIGHT as i8 - 1 };
        usual.moved(0, 0, stack).or_else(|| usual.moved(0, 1, stack))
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

    /// Whether locking here loses the round, being wholly above the shown rows.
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

    /// The placement after a turn, and the spin that it would be if it locked there.
    pub fn turned(self, turn: Turn, stack: &Stack) -> Option<(Self, Spin)> {
        let turned = Self { facing: self.facing.turned(turn), ..self };
        let kicks = self.piece.kicks(self.facing, turn);
        kicks.into_iter().enumerate().find_map(|(kick, (dx, dy))| {
            let kicked = turned.moved(dx, dy, stack)?;
            Some((kicked, kicked.spin_after_turn(kick == kicks.len() - 1, stack)))
        })
    }

    fn spin_after_turn(self, last_kick: bool, stack: &Stack) -> Spin {
        // Clockwise from the top left, so a facing's front corners are its own and the next.
        let corners =
            [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|(dx, dy)| stack.is_blocked(self.x + dx, self.y + dy));
        let front = self.facing as usize;
        if self.piece != Piece::T || corners.iter().filter(|&&filled| filled).count() < 3 {
            Spin::None
        } else if last_kick || corners[front] && corners[(front + 1) % 4] {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}

//! The offsets that a turn tries.

use super::{Facing, Piece};
use crate::Turn;

/// Offsets of a clockwise turn, by the facing that it starts from.
const KICKS: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// SRS+, clockwise. An anticlockwise turn takes the mirror image of the clockwise turn.
const PLUS_I_KICKS: [[(i8, i8); 5]; 4] = [
    [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const HALF_KICKS: [&[(i8, i8)]; 4] = [
    &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
const I_HALF_KICKS: [&[(i8, i8)]; 4] =
    [&[(0, 0), (0, 1)], &[(0, 0), (1, 0)], &[(0, 0), (0, -1)], &[(0, 0), (-1, 0)]];

impl Piece {
    /// The offsets that a turn from `facing` tries under SRS, in order.
    pub const fn kicks(self, facing: Facing, turn: Turn) -> [(i8, i8); 5] {
        let table = if matches!(self, Self::I) { &I_KICKS } else { &KICKS };
        match turn {
            Turn::Clockwise => table[facing as usize],
            Turn::Anticlockwise => scaled(table[facing.turned(turn) as usize], (-1, -1)),
        }
    }

    /// The same under SRS+, which differs for the I.
    pub const fn srs_plus_kicks(self, facing: Facing, turn: Turn) -> [(i8, i8); 5] {
        match (self, turn) {
            (Self::I, Turn::Clockwise) => PLUS_I_KICKS[facing as usize],
            (Self::I, Turn::Anticlockwise) => scaled(PLUS_I_KICKS[(4 - facing as usize) % 4], (-1, 1)),
            _ => self.kicks(facing, turn),
        }
    }

    /// The offsets that a half turn from `facing` tries, in order.
    pub const fn half_turn_kicks(self, facing: Facing) -> &'static [(i8, i8)] {
        (if matches!(self, Self::I) { I_HALF_KICKS } else { HALF_KICKS })[facing as usize]
    }
}

const fn scaled(mut kicks: [(i8, i8); 5], (x, y): (i8, i8)) -> [(i8, i8); 5] {
    let mut index = 0;
    while index < kicks.len() {
        kicks[index] = (kicks[index].0 * x, kicks[index].1 * y);
        index += 1;
    }
    kicks
}

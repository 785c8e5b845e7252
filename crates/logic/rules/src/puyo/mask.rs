use std::ops::{BitAnd, BitOr, BitXor, Not};

use serde::{Deserialize, Serialize};

use super::{HEIGHT, VISIBLE_HEIGHT, WIDTH};

/// Bits from one column to the next. The spare bits on top keep shifts from crossing columns.
pub(super) const COLUMN_BITS: usize = 16;

/// A set of cells of a puyo field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[u16; WIDTH]", into = "[u16; WIDTH]")]
pub struct Mask(pub(super) u128);

impl Mask {
    /// No cells.
    pub const EMPTY: Self = Self(0);
    /// The cells in which puyos connect and pop.
    pub const VISIBLE: Self = Self::rows(VISIBLE_HEIGHT);
    pub(super) const FLOOR: Self = Self::rows(1);
    pub(super) const KEPT: Self = Self::rows(HEIGHT);

    const fn rows(count: usize) -> Self {
        Self(0x0001_0001_0001_0001_0001_0001 * ((1 << count) - 1))
    }

    /// Just one cell.
    #[inline]
    pub const fn cell(x: usize, y: usize) -> Self {
        Self(1 << (x * COLUMN_BITS + y))
    }

    /// Whether the cell is in the set.
    #[inline]
    pub const fn contains(self, x: usize, y: usize) -> bool {
        x < WIDTH && y < COLUMN_BITS && self.0 & Self::cell(x, y).0 != 0
    }

    /// Whether there are no cells.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many cells there are.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Each cell as `(x, y)`, column by column from the floor up.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some((bit / COLUMN_BITS, bit % COLUMN_BITS))
        })
    }

    /// The first four columns and the rest.
    #[inline]
    #[doc(hidden)]
    pub const fn words(self) -> [u64; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }

    /// One column, with the floor in the lowest bit.
    #[inline]
    pub const fn column(self, x: usize) -> u16 {
        (self.0 >> (x * COLUMN_BITS)) as u16
    }
}

impl BitAnd for Mask {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Mask {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Mask {
    type Output = Self;
    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Mask {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(!self.0 & Self::rows(COLUMN_BITS).0)
    }
}

impl From<[u16; WIDTH]> for Mask {
    #[inline]
    fn from(columns: [u16; WIDTH]) -> Self {
        Self(columns.iter().rev().fold(0, |bits, &column| bits << COLUMN_BITS | u128::from(column)))
    }
}

impl From<Mask> for [u16; WIDTH] {
    fn from(mask: Mask) -> Self {
        std::array::from_fn(|x| mask.column(x))
    }
}

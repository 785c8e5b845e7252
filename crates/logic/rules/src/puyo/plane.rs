//! One bit for each cell, in whichever layout suits the machine.

use std::ops::{BitAnd, BitOr, BitXor};

use super::{Field, Mask, WIDTH, mask::COLUMN_BITS};

/// A set of cells that [`Joins`](super::Joins) can work on.
///
/// A move may carry cells outside the field; callers mask them off.
pub trait Plane: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    /// These cells, less those in `other`.
    #[must_use]
    fn without(self, other: Self) -> Self;
    /// Every cell moved one row up.
    #[must_use]
    fn up(self) -> Self;
    /// Every cell moved one row down.
    #[must_use]
    fn down(self) -> Self;
    /// Every cell moved one column to the left.
    #[must_use]
    fn left(self) -> Self;
    /// Every cell moved one column to the right.
    #[must_use]
    fn right(self) -> Self;
}

impl Plane for Mask {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
    #[inline(always)]
    fn up(self) -> Self {
        Self(self.0 << 1)
    }
    #[inline(always)]
    fn down(self) -> Self {
        Self(self.0 >> 1)
    }
    #[inline(always)]
    fn left(self) -> Self {
        Self(self.0 >> COLUMN_BITS)
    }
    #[inline(always)]
    fn right(self) -> Self {
        Self(self.0 << COLUMN_BITS)
    }
}

/// A plane as one word for each column, with the floor in the lowest bit.
///
/// Nothing done to it branches or crosses words, so a loop over many fields can compile to vector code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns(pub [u16; WIDTH]);

impl Columns {
    /// The plane whose column `x` is `column(x)`.
    #[inline(always)]
    pub fn from_fn(mut column: impl FnMut(usize) -> u16) -> Self {
        // Spelt out, as a loop left here would keep the caller's loop from being vectorised.
        Self([column(0), column(1), column(2), column(3), column(4), column(5)])
    }

    /// How many cells there are.
    #[inline(always)]
    pub fn count(self) -> u16 {
        let mut count = 0u16;
        Self::from_fn(|x| {
            count = count.wrapping_add(self.0[x].count_ones() as u16);
            count
        });
        count
    }

    /// The rows that hold a cell in any column.
    #[inline(always)]
    pub fn rows(self) -> u16 {
        let [a, b, c, d, e, f] = self.0;
        a | b | c | d | e | f
    }

    /// Closes the lowest gap of each column: takes those cells out of `gaps` and `planes`, and lets
    /// what is above them fall. Everything is at rest once `gaps` is empty.
    #[inline(always)]
    pub fn close_lowest_gaps(planes: &mut [Self; 3], gaps: &mut Self) {
        let below = Self::from_fn(|x| gaps.0[x].wrapping_sub(1) & !gaps.0[x]);
        let later = Self::from_fn(|x| gaps.0[x] & (gaps.0[x] | below.0[x]).wrapping_add(1));
        let rows = Self::from_fn(|x| (gaps.0[x] ^ later.0[x]).count_ones() as u16);
        let lowered = |plane: Self| Self::from_fn(|x| plane.0[x].wrapping_shr(rows.0[x].into()));
        *gaps = lowered(later);
        let [a, b, c] = *planes;
        *planes = [
            a & below | lowered(a).without(below),
            b & below | lowered(b).without(below),
            c & below | lowered(c).without(below),
        ];
    }
}

impl Field {
    /// The cells whose [code](super::Cell::code) has bit 0, bit 1 and bit 2 set.
    #[inline]
    #[doc(hidden)]
    pub const fn planes(&self) -> [Mask; 3] {
        self.planes
    }

    /// The field that has these [`planes`](Self::planes).
    #[inline]
    #[doc(hidden)]
    pub const fn from_planes(planes: [Mask; 3]) -> Self {
        Self { planes }
    }
}

impl From<Mask> for Columns {
    #[inline(always)]
    fn from(mask: Mask) -> Self {
        Self::from_fn(|x| mask.column(x))
    }
}

macro_rules! column_by_column {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Columns {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|x| self.0[x].$method(other.0[x]))
            }
        }
    )*};
}
column_by_column!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Plane for Columns {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self::from_fn(|x| self.0[x] & !other.0[x])
    }
    #[inline(always)]
    fn up(self) -> Self {
        Self::from_fn(|x| self.0[x] << 1)
    }
    #[inline(always)]
    fn down(self) -> Self {
        Self::from_fn(|x| self.0[x] >> 1)
    }
    #[inline(always)]
    fn left(self) -> Self {
        let [_, b, c, d, e, f] = self.0;
        Self([b, c, d, e, f, 0])
    }
    #[inline(always)]
    fn right(self) -> Self {
        let [a, b, c, d, e, _] = self.0;
        Self([0, a, b, c, d, e])
    }
}

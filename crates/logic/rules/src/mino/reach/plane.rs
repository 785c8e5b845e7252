//! Sets of positions, and the portable kind.

use std::array;

use crate::mino::{Stack, WIDTH};

/// One bit for each cell of a field. In a plane lower than the field, the top row stands for all above it.
pub(super) trait Plane: Copy {
    /// The cells that are not filled in `stack`.
    fn free_cells(stack: &Stack) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Moves every bit. Nothing comes in from the walls or the floor. `dx` is within 4, `dy` within 8.
    fn shifted(self, by: (i8, i8)) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;
    /// Visits each bit as `(x, y)`, in any order.
    fn for_each(self, visit: impl FnMut(i8, i8));

    /// Runs one part of a flood, in a function of its own if this plane gains nothing from inlining.
    #[inline(always)]
    fn apart<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// A word for each column: any height on any processor.
#[derive(Clone, Copy)]
pub(super) struct Columns([u64; WIDTH]);

impl Columns {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|x| combine(self.0[x], other.0[x])))
    }
}

// Inlined at each of their thousands of uses, these would triple the crate's build time.
impl Plane for Columns {
    #[inline(never)]
    fn apart<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(never)]
    fn free_cells(stack: &Stack) -> Self {
        Self(stack.columns.map(|column| !column & Stack::STORED))
    }

    #[inline(never)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(never)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(never)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(never)]
    fn shifted(self, (dx, dy): (i8, i8)) -> Self {
        let mut padded = [0; WIDTH + 8];
        padded[4..4 + WIDTH].copy_from_slice(&self.0);
        let columns = &padded[(4 - dx) as usize..][..WIDTH];
        Self(array::from_fn(|x| columns[x] << dy.max(0) >> (-dy).max(0)))
    }

    #[inline(never)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, column| any | column) == 0
    }

    #[inline(never)]
    fn count(self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    #[inline(never)]
    fn for_each(self, mut visit: impl FnMut(i8, i8)) {
        for (x, mut column) in (0..).zip(self.0) {
            while column != 0 {
                visit(x, column.trailing_zeros() as i8);
                column &= column - 1;
            }
        }
    }
}

//! Many fields side by side, and arithmetic that does not branch.
//!
//! A loop over `0..LANES` whose body uses only these becomes vector code with a field in each lane.

use chainfall_rules::puyo::{Columns, WIDTH};

/// Fields valued at once: the 16-bit lanes of the widest vector.
pub(super) const LANES: usize = 32;

/// One plane for each lane.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Sheet([[u16; LANES]; WIDTH]);

impl Sheet {
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Columns {
        Columns::from_fn(|x| self.0[x][lane])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, plane: Columns) {
        each_column(|x| self.0[x][lane] = plane.0[x]);
    }
}

/// One field for each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Fields([Sheet; 3]);

impl Fields {
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> [Columns; 3] {
        [self.0[0].get(lane), self.0[1].get(lane), self.0[2].get(lane)]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, [a, b, c]: [Columns; 3]) {
        self.0[0].set(lane, a);
        self.0[1].set(lane, b);
        self.0[2].set(lane, c);
    }
}

/// A loop over the columns that is sure to be unrolled.
#[inline(always)]
pub(super) fn each_column(mut visit: impl FnMut(usize)) {
    Columns::from_fn(
        #[inline(always)]
        |x| {
            visit(x);
            0
        },
    );
}

/// All ones if `condition` holds, or else 0.
#[inline(always)]
pub(super) fn when(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}

/// The bits of `chosen` where `mask` has ones, and those of `other` elsewhere.
#[inline(always)]
pub(super) fn blend(mask: u16, chosen: u16, other: u16) -> u16 {
    chosen & mask | other & !mask
}

/// A total of weighted features.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(pub i16);

impl Tally {
    #[inline(always)]
    pub(super) fn add(&mut self, weight: i16, amount: u16) {
        self.0 = self.0.saturating_add(weight.wrapping_mul(amount as i16));
    }
}

//! Planes in 128-bit vectors, one column to each 16-bit lane.

use std::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::{Level, prelude::*, u16x8, u64x2};

use super::{Mask, Plane, simulator::Machine};

/// The vector instructions that `S` proves the processor to have.
#[derive(Clone, Copy)]
pub(super) struct Vectors<S>(pub S);

impl<S: Simd> Machine for Vectors<S> {
    type Plane = Vector<S>;

    #[inline(always)]
    fn plane(self, mask: Mask) -> Vector<S> {
        Vector(u64x2::simd_from(self.0, mask.words()).bitcast())
    }

    #[inline(always)]
    fn extract(self, planes: [Vector<S>; 3], gaps: Vector<S>) -> [Vector<S>; 3] {
        if shifts_each_lane_by_its_own_count(self.0.level()) {
            extract_runs(planes, gaps)
        } else {
            extract_cells(planes, gaps)
        }
    }
}

#[inline(always)]
fn shifts_each_lane_by_its_own_count(level: Level) -> bool {
    #[cfg(target_arch = "x86_64")]
    if level.as_avx512().is_some() {
        return true;
    }
    cfg!(target_arch = "aarch64") && !level.is_fallback()
}

/// Extracts one cell from every column at a time.
#[inline(always)]
fn extract_cells<S: Simd>([mut a, mut b, mut c]: [Vector<S>; 3], mut gaps: Vector<S>) -> [Vector<S>; 3] {
    loop {
        let below = gaps.below_lowest();
        (a, b, c) =
            (a.or_outside(below, a.down()), b.or_outside(below, b.down()), c.or_outside(below, c.down()));
        gaps = gaps.down().without(below);
        if gaps.is_empty() {
            return [a, b, c];
        }
    }
}

/// Extracts a whole run of cells from every column at a time. Most links have no second run.
#[inline(always)]
fn extract_runs<S: Simd>(mut planes: [Vector<S>; 3], mut gaps: Vector<S>) -> [Vector<S>; 3] {
    loop {
        let below = gaps.below_lowest();
        let later = gaps & Vector((gaps | below).0 + 1);
        if later.is_empty() {
            return lower(planes, below, gaps.0.count_ones());
        }
        let rows = (gaps ^ later).0.count_ones();
        (planes, gaps) = (lower(planes, below, rows), Vector(later.0 >> rows));
    }
}

/// Moves all but the cells of `kept` down by each column's count of `rows`.
#[inline(always)]
fn lower<S: Simd>([a, b, c]: [Vector<S>; 3], kept: Vector<S>, rows: u16x8<S>) -> [Vector<S>; 3] {
    [
        a.or_outside(kept, Vector(a.0 >> rows)),
        b.or_outside(kept, Vector(b.0 >> rows)),
        c.or_outside(kept, Vector(c.0 >> rows)),
    ]
}

#[derive(Clone, Copy)]
pub(super) struct Vector<S: Simd>(u16x8<S>);

impl<S: Simd> Vector<S> {
    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.simd_eq(0).all_true()
    }

    /// The cells under each column's lowest one.
    #[inline(always)]
    fn below_lowest(self) -> Self {
        Self(self.0 - 1).without(self)
    }

    /// `self` in the cells of `kept`, and `other` elsewhere.
    #[inline(always)]
    fn or_outside(self, kept: Self, other: Self) -> Self {
        self & kept | other.without(kept)
    }
}

impl<S: Simd> From<Vector<S>> for Mask {
    #[inline(always)]
    fn from(vector: Vector<S>) -> Self {
        let [low, high] = vector.0.bitcast::<u64x2<S>>().to_array();
        Self(u128::from(high) << 64 | u128::from(low))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl<S: Simd> $name for Vector<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}
operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<S: Simd> Plane for Vector<S> {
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
        Self(self.0.slide::<1>(0))
    }
    #[inline(always)]
    fn right(self) -> Self {
        Self(u16x8::splat(self.0.simd, 0).slide::<7>(self.0))
    }
}

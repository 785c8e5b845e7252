//! Planes in vector registers, one column to each 16-bit lane.

#![expect(unsafe_code, reason = "vector instructions")]

use std::{
    arch::x86_64 as arch,
    mem::transmute,
    ops::{BitAnd, BitOr, BitXor},
};

use super::{Mask, Plane, simulator::Machine};

#[derive(Clone, Copy)]
pub(super) struct Vector(arch::__m128i);

/// Wraps an expression that needs only SSE2.
macro_rules! sse2 {
    ($vector:expr) => {
        // SAFETY: SSE2 is part of x86-64.
        Vector(unsafe { $vector })
    };
}

impl From<Mask> for Vector {
    #[inline(always)]
    fn from(mask: Mask) -> Self {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        Self(unsafe { transmute::<u128, arch::__m128i>(mask.0) })
    }
}

impl From<Vector> for Mask {
    #[inline(always)]
    fn from(vector: Vector) -> Self {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        Self(unsafe { transmute::<arch::__m128i, u128>(vector.0) })
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $instruction:ident),*) => {$(
        impl $name for Vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                sse2!(arch::$instruction(self.0, other.0))
            }
        }
    )*};
}
operators!(BitAnd bitand _mm_and_si128, BitOr bitor _mm_or_si128, BitXor bitxor _mm_xor_si128);

impl Plane for Vector {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        sse2!(arch::_mm_andnot_si128(other.0, self.0))
    }
    #[inline(always)]
    fn up(self) -> Self {
        sse2!(arch::_mm_slli_epi16::<1>(self.0))
    }
    #[inline(always)]
    fn down(self) -> Self {
        sse2!(arch::_mm_srli_epi16::<1>(self.0))
    }
    #[inline(always)]
    fn left(self) -> Self {
        sse2!(arch::_mm_srli_si128::<2>(self.0))
    }
    #[inline(always)]
    fn right(self) -> Self {
        sse2!(arch::_mm_slli_si128::<2>(self.0))
    }
}

impl Vector {
    /// The cells under each column's lowest one.
    #[inline(always)]
    fn below_lowest(self) -> Self {
        sse2!(arch::_mm_add_epi16(self.0, arch::_mm_set1_epi16(-1))).without(self)
    }

    /// `self` in the cells of `kept`, and `other` elsewhere.
    #[inline(always)]
    fn or_outside(self, kept: Self, other: Self) -> Self {
        self & kept | other.without(kept)
    }
}

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists only where these features were detected.
        unsafe { enabled(work) }
    }
}

impl Machine for Avx2 {
    type Plane = Vector;

    /// Extracts one cell from every column at a time.
    #[inline(always)]
    fn extract(self, [mut a, mut b, mut c]: [Vector; 3], mut gaps: Vector) -> [Vector; 3] {
        loop {
            let below = gaps.below_lowest();
            (a, b, c) =
                (a.or_outside(below, a.down()), b.or_outside(below, b.down()), c.or_outside(below, c.down()));
            gaps = gaps.down().without(below);
            // SAFETY: AVX2 includes SSE4.1.
            if unsafe { arch::_mm_testz_si128(gaps.0, gaps.0) } == 1 {
                return [a, b, c];
            }
        }
    }
}

/// Proof that the processor has AVX-512 with counts and shifts of 16-bit lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bitalg");
        Avx2::detect().filter(|_| found).map(|_| Self(()))
    }

    #[inline(always)]
    pub(super) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512vl,avx512bitalg")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists only where these features were detected.
        unsafe { enabled(work) }
    }
}

impl Machine for Avx512 {
    type Plane = Vector;

    /// Extracts a whole run of cells from every column at a time. Most links have no second run.
    #[inline(always)]
    fn extract(self, [mut a, mut b, mut c]: [Vector; 3], mut gaps: Vector) -> [Vector; 3] {
        // SAFETY: `self` exists only where these instructions were detected.
        unsafe {
            let lowered = |plane: Vector, rows| Vector(arch::_mm_srlv_epi16(plane.0, rows));
            let close = |plane: Vector, below, rows| plane.or_outside(below, lowered(plane, rows));
            loop {
                let below = gaps.below_lowest();
                let later = gaps & Vector(arch::_mm_add_epi16((gaps | below).0, arch::_mm_set1_epi16(1)));
                if arch::_mm_testz_si128(later.0, later.0) == 1 {
                    let rows = arch::_mm_popcnt_epi16(gaps.0);
                    return [close(a, below, rows), close(b, below, rows), close(c, below, rows)];
                }
                let rows = arch::_mm_popcnt_epi16((gaps ^ later).0);
                (a, b, c) = (close(a, below, rows), close(b, below, rows), close(c, below, rows));
                gaps = lowered(later, rows);
            }
        }
    }
}

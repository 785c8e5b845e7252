//! The quick floods of x86, with a band in each AVX2 register.

#![expect(unsafe_code, reason = "vector instructions that are chosen at run time")]

use std::arch::x86_64::{
    __m256i, _mm_cvtsi32_si128, _mm256_alignr_epi8, _mm256_and_si256, _mm256_andnot_si256,
    _mm256_extract_epi64, _mm256_or_si256, _mm256_permute2x128_si256, _mm256_set_epi64x, _mm256_sll_epi16,
    _mm256_sra_epi16, _mm256_srl_epi16, _mm256_testz_si256,
};

use super::{
    bands::{Band, Bands, TALLEST},
    flood::flood_piece,
    harvest::{Harvest, List},
};
use crate::mino::{Movement, Piece, Stack, WIDTH};

const LOW: u32 = TALLEST[0];

/// Floods a low stack by the `classic` rules. False, with nothing done, if the processor or the stack rules
/// it out.
#[inline]
pub(super) fn try_classic(
    stack: &Stack,
    piece: Piece,
    harvest: &mut impl Harvest<Bands<Register, 1>>,
) -> bool {
    let possible = stack.top() <= LOW && has_avx2();
    if possible && is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bw") {
        // SAFETY: the processor has every feature that the function is compiled for.
        unsafe { classic_avx512(stack, piece, harvest) };
    } else if possible {
        // SAFETY: likewise.
        unsafe { classic_avx2(stack, piece, harvest) };
    }
    possible
}

/// As [`try_classic`], by any rules and in `N` bands.
#[inline]
pub(super) fn try_bands<const N: usize>(stack: &Stack, movement: Movement, list: &mut List) -> bool {
    let possible = stack.top() <= TALLEST[N - 1] && has_avx2();
    if possible {
        // SAFETY: the processor has every feature that the function is compiled for.
        unsafe { flood_avx2::<N>(stack, movement, list) };
    }
    possible
}

#[inline]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,popcnt")]
fn flood_avx2<const N: usize>(stack: &Stack, movement: Movement, list: &mut List) {
    // A constant lets the compiler drop the code for tall stacks.
    flood_piece::<Bands<Register, N>>(
        stack,
        if N == 1 { LOW } else { stack.top() },
        list.piece,
        movement,
        list,
    );
}

/// Likewise for the other rules.
#[target_feature(enable = "avx2,popcnt")]
fn classic_avx2(stack: &Stack, piece: Piece, harvest: &mut impl Harvest<Bands<Register, 1>>) {
    flood_piece(stack, LOW, piece, Movement::CLASSIC, harvest);
}

/// The same code, which the compiler gives twice the registers and three-way logic.
#[target_feature(enable = "avx2,popcnt,avx512vl,avx512bw")]
fn classic_avx512(stack: &Stack, piece: Piece, harvest: &mut impl Harvest<Bands<Register, 1>>) {
    flood_piece(stack, LOW, piece, Movement::CLASSIC, harvest);
}

/// Only the floods above make one, so its methods run only where AVX2 does.
#[derive(Clone, Copy)]
pub(super) struct Register(__m256i);

/// Defines a method that is one instruction.
macro_rules! instruction {
    ($name:ident($this:ident, $other:ident: $kind:ty) = $intrinsic:ident($first:expr, $second:expr)) => {
        #[inline(always)]
        fn $name($this, $other: $kind) -> Self {
            // SAFETY: see `Register`.
            Self(unsafe { $intrinsic($first, $second) })
        }
    };
}

impl Band for Register {
    const LANES: [usize; WIDTH] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

    #[inline(always)]
    fn column(lane: i8) -> i8 {
        lane
    }

    #[inline(always)]
    fn from_words([a, b, c]: [u64; 3]) -> Self {
        // SAFETY: see `Register`.
        Self(unsafe { _mm256_set_epi64x(0, c as i64, b as i64, a as i64) })
    }

    #[inline(always)]
    fn words(self) -> [u64; 3] {
        // SAFETY: see `Register`.
        unsafe {
            [
                _mm256_extract_epi64::<0>(self.0) as u64,
                _mm256_extract_epi64::<1>(self.0) as u64,
                _mm256_extract_epi64::<2>(self.0) as u64,
            ]
        }
    }

    instruction!(and(self, other: Self) = _mm256_and_si256(other.0, self.0));
    instruction!(or(self, other: Self) = _mm256_or_si256(other.0, self.0));
    instruction!(without(self, other: Self) = _mm256_andnot_si256(other.0, self.0));
    instruction!(up(self, rows: u8) = _mm256_sll_epi16(self.0, _mm_cvtsi32_si128(rows.into())));
    instruction!(down(self, rows: u8) = _mm256_srl_epi16(self.0, _mm_cvtsi32_si128(rows.into())));
    instruction!(down_from_sky(self, rows: u8) = _mm256_sra_epi16(self.0, _mm_cvtsi32_si128(rows.into())));

    /// AVX2 shifts bytes only within each half, so the other half is brought alongside.
    #[inline(always)]
    fn across(self, dx: i8) -> Self {
        let band = self.0;
        // SAFETY: see `Register`.
        unsafe {
            let below = _mm256_permute2x128_si256::<0x08>(band, band);
            let above = _mm256_permute2x128_si256::<0x81>(band, band);
            Self(match dx {
                0 => band,
                1 => _mm256_alignr_epi8::<14>(band, below),
                2 => _mm256_alignr_epi8::<12>(band, below),
                3 => _mm256_alignr_epi8::<10>(band, below),
                4.. => _mm256_alignr_epi8::<8>(band, below),
                -1 => _mm256_alignr_epi8::<2>(above, band),
                -2 => _mm256_alignr_epi8::<4>(above, band),
                -3 => _mm256_alignr_epi8::<6>(above, band),
                ..=-4 => _mm256_alignr_epi8::<8>(above, band),
            })
        }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: see `Register`.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }
}

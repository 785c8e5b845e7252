//! Sets of positions in AVX2 registers: a 16-bit lane for each column, and a register for 16 rows.

#![expect(unsafe_code, reason = "vector instructions that are chosen at run time")]

use std::arch::x86_64::{
    __m256i, _mm_cvtsi32_si128, _mm256_alignr_epi8, _mm256_and_si256, _mm256_andnot_si256,
    _mm256_extract_epi64, _mm256_or_si256, _mm256_permute2x128_si256, _mm256_set_epi64x, _mm256_sll_epi16,
    _mm256_sra_epi16, _mm256_srl_epi16, _mm256_testz_si256,
};

use super::{
    flood::flood_piece,
    harvest::{Harvest, List},
    plane::Plane,
};
use crate::mino::{Movement, Piece, Stack, WIDTH};

/// The tallest stacks that one and two bands hold with room above for every kick.
const LOW: u32 = 13;
const TALL: u32 = 24;

/// Floods a low stack by the `classic` rules. False, with nothing done, if the processor or the stack rules
/// it out.
#[inline]
pub(super) fn try_classic(stack: &Stack, piece: Piece, harvest: &mut impl Harvest<Bands<1>>) -> bool {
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
    let possible = stack.top() <= [LOW, TALL][N - 1] && has_avx2();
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
    flood_piece::<Bands<N>>(stack, if N == 1 { LOW } else { stack.top() }, list.piece, movement, list);
}

/// Likewise for the other rules.
#[target_feature(enable = "avx2,popcnt")]
fn classic_avx2(stack: &Stack, piece: Piece, harvest: &mut impl Harvest<Bands<1>>) {
    flood_piece(stack, LOW, piece, Movement::CLASSIC, harvest);
}

/// The same code, which the compiler gives twice the registers and three-way logic.
#[target_feature(enable = "avx2,popcnt,avx512vl,avx512bw")]
fn classic_avx512(stack: &Stack, piece: Piece, harvest: &mut impl Harvest<Bands<1>>) {
    flood_piece(stack, LOW, piece, Movement::CLASSIC, harvest);
}

/// The lowest band first. Only the floods above make one, so its methods run only where AVX2 does.
#[derive(Clone, Copy)]
pub(super) struct Bands<const N: usize>([__m256i; N]);

/// Defines a method that combines two planes band by band.
macro_rules! bandwise {
    ($name:ident, $intrinsic:ident) => {
        #[inline(always)]
        fn $name(mut self, other: Self) -> Self {
            for band in 0..N {
                // SAFETY: see `Bands`.
                self.0[band] = unsafe { $intrinsic(other.0[band], self.0[band]) };
            }
            self
        }
    };
}

impl<const N: usize> Bands<N> {
    /// Four columns to a word.
    #[inline(always)]
    fn words(self, band: usize) -> [u64; 3] {
        let band = self.0[band];
        // SAFETY: see `Bands`.
        unsafe {
            [
                _mm256_extract_epi64::<0>(band) as u64,
                _mm256_extract_epi64::<1>(band) as u64,
                _mm256_extract_epi64::<2>(band) as u64,
            ]
        }
    }
}

impl<const N: usize> Plane for Bands<N> {
    #[inline(always)]
    fn free_cells(stack: &Stack) -> Self {
        let mut words = [[0, 0, !0 << 32]; N];
        // SAFETY: see `Bands`.
        let mut bands = [unsafe { _mm256_set_epi64x(0, 0, 0, 0) }; N];
        for (band, words) in words.iter_mut().enumerate() {
            for x in 0..WIDTH {
                words[x / 4] |= i64::from((stack.columns[x] >> (16 * band)) as u16) << (16 * (x % 4));
            }
            // SAFETY: see `Bands`.
            bands[band] = unsafe { _mm256_set_epi64x(0, !words[2], !words[1], !words[0]) };
        }
        Self(bands)
    }

    bandwise!(and, _mm256_and_si256);
    bandwise!(or, _mm256_or_si256);
    bandwise!(without, _mm256_andnot_si256);

    #[inline(always)]
    fn shifted(self, (dx, dy): (i8, i8)) -> Self {
        // Across first: shifts of one plane that go equally far across then share that work.
        let mut across = self.0;
        for band in &mut across {
            *band = shift_lanes(*band, dx);
        }
        let mut moved = across;
        for (band, moved) in moved.iter_mut().enumerate() {
            // SAFETY: see `Bands`.
            unsafe {
                let rows = i32::from(dy.abs());
                let (near, far) = (_mm_cvtsi32_si128(rows), _mm_cvtsi32_si128(16 - rows));
                let own = across[band];
                *moved = match dy {
                    0 => own,
                    1.. if band == 0 => _mm256_sll_epi16(own, near),
                    1.. => {
                        _mm256_or_si256(_mm256_sll_epi16(own, near), _mm256_srl_epi16(across[band - 1], far))
                    }
                    _ if band + 1 == N => _mm256_sra_epi16(own, near),
                    _ => {
                        _mm256_or_si256(_mm256_srl_epi16(own, near), _mm256_sll_epi16(across[band + 1], far))
                    }
                };
            }
        }
        Self(moved)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: see `Bands`.
        unsafe {
            let any = _mm256_or_si256(self.0[0], self.0[N - 1]);
            _mm256_testz_si256(any, any) == 1
        }
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let mut count = 0;
        for band in 0..N {
            let [a, b, c] = self.words(band);
            count += a.count_ones() + b.count_ones() + c.count_ones();
        }
        count
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(i8, i8)) {
        for band in 0..N {
            for (first, mut word) in [0, 4, 8].into_iter().zip(self.words(band)) {
                while word != 0 {
                    let bit = word.trailing_zeros() as i8;
                    visit(first + bit / 16, band as i8 * 16 + bit % 16);
                    word &= word - 1;
                }
            }
        }
    }
}

/// Moves whole columns. AVX2 shifts bytes only within each half, so the other half is brought alongside.
#[inline(always)]
fn shift_lanes(band: __m256i, dx: i8) -> __m256i {
    // SAFETY: see `Bands`.
    unsafe {
        let below = _mm256_permute2x128_si256::<0x08>(band, band);
        let above = _mm256_permute2x128_si256::<0x81>(band, band);
        match dx {
            0 => band,
            1 => _mm256_alignr_epi8::<14>(band, below),
            2 => _mm256_alignr_epi8::<12>(band, below),
            3 => _mm256_alignr_epi8::<10>(band, below),
            4.. => _mm256_alignr_epi8::<8>(band, below),
            -1 => _mm256_alignr_epi8::<2>(above, band),
            -2 => _mm256_alignr_epi8::<4>(above, band),
            -3 => _mm256_alignr_epi8::<6>(above, band),
            ..=-4 => _mm256_alignr_epi8::<8>(above, band),
        }
    }
}

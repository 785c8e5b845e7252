//! A band in two 128-bit vectors.

use fearless_simd::{Level, i16x8, prelude::*, u16x8, u64x2};

use super::bands::Band;
use crate::mino::WIDTH;

/// Names the vectors that the build may take for granted.
macro_rules! baseline {
    ($arch:literal, $token:ident, $proof:ident) => {
        #[cfg(target_arch = $arch)]
        type Token = fearless_simd::$token;

        #[cfg(target_arch = $arch)]
        #[inline(always)]
        fn token() -> Token {
            Level::baseline().$proof().expect("this module is built only where they are the baseline")
        }
    };
}
baseline!("wasm32", WasmSimd128, as_wasm_simd128);
baseline!("aarch64", Neon, as_neon);
baseline!("x86_64", Sse2, as_sse2);

type Half = u16x8<Token>;

/// With neighbouring columns in different vectors, a step across moves the lanes of only one.
#[derive(Clone, Copy)]
pub(super) struct Halves {
    even: Half,
    odd: Half,
}

#[inline(always)]
fn slid(half: Half, lanes: i8) -> Half {
    let nothing = Half::splat(token(), 0);
    match lanes {
        0 => half,
        1 => nothing.slide::<7>(half),
        2.. => nothing.slide::<6>(half),
        -1 => half.slide::<1>(nothing),
        ..=-2 => half.slide::<2>(nothing),
    }
}

#[inline(always)]
fn down_from_sky(half: Half, rows: u8) -> Half {
    (half.bitcast::<i16x8<Token>>() >> u32::from(rows)).bitcast()
}

impl Band for Halves {
    const LANES: [usize; WIDTH] = [0, 4, 1, 5, 2, 6, 3, 7, 8, 9];

    #[inline(always)]
    fn column(lane: i8) -> i8 {
        if lane < 8 { (lane & 3) * 2 + (lane >> 2) } else { lane }
    }

    #[inline(always)]
    fn from_words([even, odd, last]: [u64; 3]) -> Self {
        Self {
            even: u64x2::simd_from(token(), [even, last & 0xFFFF]).bitcast(),
            odd: u64x2::simd_from(token(), [odd, last >> 16]).bitcast(),
        }
    }

    #[inline(always)]
    fn words(self) -> [u64; 3] {
        let [even, ninth] = self.even.bitcast::<u64x2<Token>>().to_array();
        let [odd, tenth] = self.odd.bitcast::<u64x2<Token>>().to_array();
        [even, odd, ninth | tenth << 16]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self { even: self.even & other.even, odd: self.odd & other.odd }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self { even: self.even | other.even, odd: self.odd | other.odd }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self { even: self.even & !other.even, odd: self.odd & !other.odd }
    }

    #[inline(always)]
    fn across(self, dx: i8) -> Self {
        let (to_even, to_odd) = if dx & 1 == 0 { (self.even, self.odd) } else { (self.odd, self.even) };
        Self { even: slid(to_even, (dx + 1) >> 1), odd: slid(to_odd, dx >> 1) }
    }

    #[inline(always)]
    fn up(self, rows: u8) -> Self {
        Self { even: self.even << u32::from(rows), odd: self.odd << u32::from(rows) }
    }

    #[inline(always)]
    fn down(self, rows: u8) -> Self {
        Self { even: self.even >> u32::from(rows), odd: self.odd >> u32::from(rows) }
    }

    #[inline(always)]
    fn down_from_sky(self, rows: u8) -> Self {
        Self { even: down_from_sky(self.even, rows), odd: down_from_sky(self.odd, rows) }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let [low, high] = (self.even | self.odd).bitcast::<u64x2<Token>>().to_array();
        low | high == 0
    }
}

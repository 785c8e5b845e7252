//! Sets of positions in vector registers: a 16-bit lane for each column, and a band for each 16 rows.

use super::plane::Plane;
use crate::mino::{Stack, WIDTH};

/// The tallest stacks that one and two bands hold with room above for every kick.
pub(super) const TALLEST: [u32; 2] = [13, 24];

/// Sixteen rows of sixteen columns, in one processor's vectors.
pub(super) trait Band: Copy {
    /// Where each column is in the [`words`](Self::words), counted in lanes.
    const LANES: [usize; WIDTH];
    /// The reverse of that.
    fn column(lane: i8) -> i8;
    /// The lanes beyond the field's are empty.
    fn from_words(words: [u64; 3]) -> Self;
    /// Four lanes to a word.
    fn words(self) -> [u64; 3];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// By four columns at most.
    fn across(self, dx: i8) -> Self;
    fn up(self, rows: u8) -> Self;
    fn down(self, rows: u8) -> Self;
    /// As `down`, repeating the top row.
    fn down_from_sky(self, rows: u8) -> Self;
    fn is_empty(self) -> bool;
}

/// The lowest band first.
#[derive(Clone, Copy)]
pub(super) struct Bands<B, const N: usize>([B; N]);

/// Defines a method that combines two planes band by band.
macro_rules! bandwise {
    ($name:ident) => {
        #[inline(always)]
        fn $name(mut self, other: Self) -> Self {
            self.0[0] = self.0[0].$name(other.0[0]);
            if const { N > 1 } {
                self.0[N - 1] = self.0[N - 1].$name(other.0[N - 1]);
            }
            self
        }
    };
}

impl<B: Band, const N: usize> Bands<B, N> {
    #[inline(always)]
    fn free_band(stack: &Stack, band: usize) -> B {
        let mut words = [!0, !0, !0 >> 32];
        for x in 0..WIDTH {
            let lane = B::LANES[x];
            words[lane / 4] ^= u64::from((stack.columns[x] >> (16 * band)) as u16) << (16 * (lane % 4));
        }
        B::from_words(words)
    }
}

impl<B: Band, const N: usize> Plane for Bands<B, N> {
    #[inline(always)]
    fn free_cells(stack: &Stack) -> Self {
        let mut bands = [Self::free_band(stack, 0); N];
        if const { N > 1 } {
            bands[N - 1] = Self::free_band(stack, 1);
        }
        Self(bands)
    }

    bandwise!(and);
    bandwise!(or);
    bandwise!(without);

    #[inline(always)]
    fn shifted(mut self, (dx, dy): (i8, i8)) -> Self {
        // Across first: shifts of one plane that go equally far across then share that work.
        let (low, rows) = (self.0[0].across(dx), dy.unsigned_abs());
        if const { N == 1 } {
            self.0[0] = if dy >= 0 { low.up(rows) } else { low.down_from_sky(rows) };
            return self;
        }
        let high = self.0[N - 1].across(dx);
        (self.0[0], self.0[N - 1]) = match dy {
            0 => (low, high),
            1.. => (low.up(rows), high.up(rows).or(low.down(16 - rows))),
            _ => (low.down(rows).or(high.up(16 - rows)), high.down_from_sky(rows)),
        };
        self
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0].or(self.0[N - 1]).is_empty()
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let mut count = 0;
        for band in self.0 {
            let [a, b, c] = band.words();
            count += a.count_ones() + b.count_ones() + c.count_ones();
        }
        count
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(i8, i8)) {
        for band in 0..N {
            for (first, mut word) in [0, 4, 8].into_iter().zip(self.0[band].words()) {
                while word != 0 {
                    let bit = word.trailing_zeros() as i8;
                    visit(B::column(first + bit / 16), band as i8 * 16 + bit % 16);
                    word &= word - 1;
                }
            }
        }
    }
}

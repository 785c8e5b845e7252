//! Many fields side by side, one in each 16-bit lane of a vector.

use std::{
    borrow::Borrow,
    ops::{BitAnd, BitOr, BitXor},
};

use chainfall_rules::puyo::{Field, Joins, Mask, Plane, WIDTH};
use fearless_simd::prelude::*;

/// The lanes of the widest vector.
const MOST_LANES: usize = 32;

/// Sixteen bits for each lane.
pub(super) type Word<S> = <S as Simd>::u16s;

/// One field for each lane, as its planes.
pub(super) type Fields<S> = [Sheet<S>; 3];

/// One plane for each lane: a word for each column, with the floor in the lowest bit.
#[derive(Clone, Copy)]
pub(super) struct Sheet<S: Simd>(pub [Word<S>; WIDTH]);

/// An array of `$column` for each `$x`. It is spelt out, as a loop would keep its words in memory.
macro_rules! each_column {
    (|$x:ident| $column:expr) => {
        each_column!($x, $column, 0 1 2 3 4 5)
    };
    ($x:ident, $column:expr, $($each:literal)*) => {
        [$({
            let $x: usize = $each;
            $column
        }),*]
    };
}

/// The sheet whose column `$x` is `$column`.
macro_rules! sheet {
    (|$x:ident| $column:expr) => {
        Sheet::<S>(each_column!(|$x| $column))
    };
}

#[inline(always)]
pub(super) fn lanes<S: Simd>() -> usize {
    Word::<S>::LEN
}

#[inline(always)]
pub(super) fn all<S: Simd>(simd: S, bits: u16) -> Word<S> {
    Word::<S>::splat(simd, bits)
}

/// Each lane's place, from 0.
#[inline(always)]
pub(super) fn places<S: Simd>(simd: S) -> Word<S> {
    Word::<S>::from_fn(simd, |lane| lane as u16)
}

/// All ones in the first `count` lanes.
#[inline(always)]
pub(super) fn first_lanes<S: Simd>(simd: S, count: usize) -> Word<S> {
    less::<S>(places(simd), all(simd, count.min(MOST_LANES) as u16))
}

/// All ones in the lanes where `word` has no bit.
#[inline(always)]
pub(super) fn none<S: Simd>(word: Word<S>) -> Word<S> {
    word.simd_eq(0).to_vector().cast_unsigned()
}

/// All ones in the lanes where `word` has a bit.
#[inline(always)]
pub(super) fn some<S: Simd>(word: Word<S>) -> Word<S> {
    !none::<S>(word)
}

/// All ones in the lanes where `small` is less than `large`. Both are under 2¹⁵.
#[inline(always)]
pub(super) fn less<S: Simd>(small: Word<S>, large: Word<S>) -> Word<S> {
    small.cast_signed().simd_lt(large.cast_signed()).to_vector().cast_unsigned()
}

#[inline(always)]
pub(super) fn is_blank<S: Simd>(word: Word<S>) -> bool {
    word.simd_eq(0).all_true()
}

/// Puts each of `fields` in a lane, and leaves the other lanes empty.
#[inline(always)]
pub(super) fn side_by_side<S: Simd>(simd: S, fields: &[impl Borrow<Field>]) -> Fields<S> {
    let mut planes = [[[0; 2]; MOST_LANES]; 3];
    for (lane, field) in fields.iter().enumerate().take(lanes::<S>()) {
        for (words, plane) in planes.iter_mut().zip(field.borrow().planes()) {
            words[lane] = plane.words();
        }
    }
    [transpose(simd, &planes[0]), transpose(simd, &planes[1]), transpose(simd, &planes[2])]
}

/// Sorts the words of some planes by column. Each round of unzipping parts them by one bit of it.
#[inline(always)]
fn transpose<S: Simd>(simd: S, planes: &[[u64; 2]; MOST_LANES]) -> Sheet<S> {
    let (words, mut rows) = (planes.as_flattened(), [all(simd, 0); 8]);
    for (row, words) in rows.iter_mut().zip(words.chunks(S::u64s::LEN)) {
        *row = Word::<S>::from_bytes(S::u64s::from_slice(simd, words).to_bytes());
    }
    let rows = unzip::<S>(unzip::<S>(unzip::<S>(rows)));
    sheet!(|x| rows[x])
}

#[inline(always)]
fn unzip<S: Simd>([a, b, c, d, e, f, g, h]: [Word<S>; 8]) -> [Word<S>; 8] {
    let (ab, cd, ef, gh) = (a.deinterleave(b), c.deinterleave(d), e.deinterleave(f), g.deinterleave(h));
    [ab.0, cd.0, ef.0, gh.0, ab.1, cd.1, ef.1, gh.1]
}

#[inline(always)]
pub(super) fn joins<S: Simd>(simd: S, fields: Fields<S>) -> Joins<Sheet<S>> {
    Joins::within(fields, Sheet::visible(simd))
}

impl<S: Simd> Sheet<S> {
    #[inline(always)]
    pub(super) fn visible(simd: S) -> Self {
        sheet!(|x| all(simd, Mask::VISIBLE.column(x)))
    }

    /// The rows that hold a cell in any column.
    #[inline(always)]
    pub(super) fn rows(self) -> Word<S> {
        let [a, b, c, d, e, f] = self.0;
        a | b | c | d | e | f
    }

    /// How many cells there are.
    #[inline(always)]
    pub(super) fn count(self) -> Word<S> {
        // Processors count by the byte, so the halves are added only once.
        let [a, b, c, d, e, f] = sheet!(|x| Word::<S>::from_bytes(self.0[x].to_bytes().count_ones())).0;
        let halves = a + b + c + d + e + f;
        (halves * 0x101) >> 8
    }
}

macro_rules! column_by_column {
    ($($name:ident $method:ident),*) => {$(
        impl<S: Simd> $name for Sheet<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                sheet!(|x| self.0[x].$method(other.0[x]))
            }
        }
    )*};
}
column_by_column!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<S: Simd> Plane for Sheet<S> {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        sheet!(|x| self.0[x] & !other.0[x])
    }
    #[inline(always)]
    fn up(self) -> Self {
        sheet!(|x| self.0[x] << 1)
    }
    #[inline(always)]
    fn down(self) -> Self {
        sheet!(|x| self.0[x] >> 1)
    }
    #[inline(always)]
    fn left(self) -> Self {
        let [_, b, c, d, e, f] = self.0;
        Self([b, c, d, e, f, all(f.token(), 0)])
    }
    #[inline(always)]
    fn right(self) -> Self {
        let [a, b, c, d, e, _] = self.0;
        Self([all(a.token(), 0), a, b, c, d, e])
    }
}

/// A total of weighted features.
#[derive(Clone, Copy)]
pub(super) struct Tally<S: Simd>(pub S::i16s);

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, start: i16) -> Self {
        Self(S::i16s::splat(simd, start))
    }

    #[inline(always)]
    pub(super) fn add(&mut self, weight: i16, amount: Word<S>) {
        self.0 = self.0.saturating_add(amount.cast_signed() * weight);
    }
}

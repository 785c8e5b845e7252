//! A list that is read and written a vector at a time.

use chainfall_rules::puyo::WIDTH;
use fearless_simd::prelude::*;

use super::lane::{Sheet, Word, lanes};

/// The entries that fit. A row is an odd number of cache lines, so that the rows spread over the cache.
const CAPACITY: usize = 1568;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u16; CAPACITY]);

impl Row {
    const BLANK: Self = Self([0; CAPACITY]);

    #[inline(always)]
    fn get<S: Simd>(&self, simd: S, at: usize) -> Word<S> {
        Word::<S>::from_slice(simd, &self.0[at..][..lanes::<S>()])
    }

    #[inline(always)]
    fn set<S: Simd>(&mut self, at: usize, word: Word<S>, order: S::u8s) {
        word.swizzle_dyn(order).store_slice(&mut self.0[at..][..lanes::<S>()]);
    }
}

/// One entry for each lane.
#[derive(Clone, Copy)]
pub(super) struct Entries<S: Simd, const PLANES: usize> {
    pub planes: [Sheet<S>; PLANES],
    pub tag: Word<S>,
    pub value: Word<S>,
}

pub(super) struct Pile<const PLANES: usize> {
    planes: [[Row; WIDTH]; PLANES],
    tags: Row,
    values: Row,
    len: usize,
}

impl<const PLANES: usize> Pile<PLANES> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { planes: [[Row::BLANK; WIDTH]; PLANES], tags: Row::BLANK, values: Row::BLANK, len: 0 }
    }

    /// Whether so many more pushes are sure to fit.
    #[inline(always)]
    pub(super) fn has_room<S: Simd>(&self, pushes: usize) -> bool {
        self.len + (pushes + 1) * lanes::<S>() <= CAPACITY
    }

    /// Adds the lanes in which `chosen` is all ones. It writes a whole vector's worth from the end.
    #[inline(always)]
    pub(super) fn push<S: Simd>(&mut self, simd: S, chosen: Word<S>, entries: &Entries<S, PLANES>) {
        let (at, chosen) = (self.len, S::mask16s::from_vector(chosen.cast_signed()));
        let order =
            Word::<S>::from_bytes(S::u8s::from_fn(simd, |byte| byte as u8)).compress(chosen).to_bytes();
        for (rows, plane) in self.planes.iter_mut().zip(&entries.planes) {
            for (row, &word) in rows.iter_mut().zip(&plane.0) {
                row.set::<S>(at, word, order);
            }
        }
        self.tags.set::<S>(at, entries.tag, order);
        self.values.set::<S>(at, entries.value, order);
        self.len += chosen.to_bitmask().count_ones() as usize;
    }

    /// Empties it, and tells how many entries it had. Each can still be read until a push reaches it.
    #[inline(always)]
    pub(super) fn rewind(&mut self) -> usize {
        std::mem::take(&mut self.len)
    }
}

impl Pile<0> {
    /// Takes out each tag with its value.
    #[inline(always)]
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (&u16, &u16)> {
        let len = self.rewind();
        self.tags.0[..len].iter().zip(&self.values.0)
    }
}

impl Pile<3> {
    /// The entries from `at` on. Past the last one the lanes hold anything.
    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, simd: S, at: usize) -> Entries<S, 3> {
        let [a, b, c] = &self.planes;
        Entries {
            planes: [
                sheet!(|x| a[x].get(simd, at)),
                sheet!(|x| b[x].get(simd, at)),
                sheet!(|x| c[x].get(simd, at)),
            ],
            tag: self.tags.get(simd, at),
            value: self.values.get(simd, at),
        }
    }
}

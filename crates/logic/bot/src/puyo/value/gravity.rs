//! Letting puyos fall, in many fields at once.

use fearless_simd::{prelude::*, u8x16};

use super::lane::{Fields, Sheet, Word, is_blank};

/// The fields in the `live` lanes, with their gaps closed.
#[inline(always)]
pub(super) fn settle<S: Simd>(simd: S, [a, b, c]: Fields<S>, live: Word<S>) -> Fields<S> {
    let columns = each_column!(|x| settle_column(simd, [a.0[x], b.0[x], c.0[x]], live));
    [sheet!(|x| columns[x][0]), sheet!(|x| columns[x][1]), sheet!(|x| columns[x][2])]
}

#[inline(always)]
fn settle_column<S: Simd>(simd: S, [mut a, mut b, mut c]: [Word<S>; 3], live: Word<S>) -> [Word<S>; 3] {
    // Few processors shift each lane by its own count, but all multiply. A fall of `n` rows, up to four
    // at a time, is a product with `16 >> n` and a shift by four; a column's 13 bits leave room for that.
    let factors =
        S::u8s::block_splat(u8x16::simd_from(simd, [0, 8, 4, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]));
    let mut filled = a | b | c;
    let mut in_the_air = filled & (filled + 1);
    loop {
        let rows = ((in_the_air - 1) & !filled).count_ones();
        let factor = Word::<S>::from_bytes(factors.swizzle_dyn_within_blocks(rows.to_bytes()));
        a = lower::<S>(a, in_the_air, factor);
        b = lower::<S>(b, in_the_air, factor);
        c = lower::<S>(c, in_the_air, factor);
        filled = a | b | c;
        in_the_air = filled & (filled + 1);
        if is_blank::<S>(in_the_air & live) {
            return [a, b, c];
        }
    }
}

#[inline(always)]
fn lower<S: Simd>(plane: Word<S>, cells: Word<S>, factor: Word<S>) -> Word<S> {
    plane & !cells | ((plane & cells) * factor) >> 4
}

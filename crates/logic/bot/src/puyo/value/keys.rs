//! Finding the triggers worth trying: which colour, in which column, and how many puyos.

use chainfall_rules::puyo::{Joins, Plane, VISIBLE_HEIGHT, WIDTH};
use fearless_simd::prelude::*;

use super::lane::{Fields, Sheet, Word, all, some};
use crate::puyo::contact::{Contact, Groups, beside};

/// In a column's word of triggers, bit `3 * colour + keys - 1` stands for that many of that colour.
/// These are the bits for one key.
const ONE_KEY: u16 = 0b001_001_001_001_001;

/// The most triggers that a field has: one for each colour in each column.
pub(super) const MOST_TRIGGERS: usize = ONE_KEY.count_ones() as usize * WIDTH;

/// Whether the trigger in `bit` needs at least two keys, and three, as masks.
#[inline(always)]
pub(super) fn extra_keys<S: Simd>(bit: Word<S>) -> [Word<S>; 2] {
    [some::<S>(bit & !ONE_KEY), some::<S>(bit & ONE_KEY << 2)]
}

/// The cells that are not of the colour of the trigger in `bit`.
#[inline(always)]
pub(super) fn other_colours<S: Simd>([a, b, c]: Fields<S>, bit: Word<S>) -> Sheet<S> {
    let code = [some::<S>(bit & 0o70707), some::<S>(bit & 0o00770), some::<S>(bit & 0o77000)];
    sheet!(|x| (a.0[x] ^ code[0]) | (b.0[x] ^ code[1]) | (c.0[x] ^ code[2]))
}

/// The lowest free cell of each column.
#[inline(always)]
pub(super) fn tops<S: Simd>([a, b, c]: Fields<S>) -> Sheet<S> {
    sheet!(|x| (a.0[x] | b.0[x] | c.0[x]) + 1)
}

#[inline(always)]
pub(super) fn lowest_bit<S: Simd>(word: Word<S>) -> Word<S> {
    word & !(word - 1)
}

/// Every trigger in the `open` columns of fields at rest in which groups of four pop, but for some that
/// make just one link.
#[inline(always)]
pub(super) fn find_triggers<S: Simd>(
    simd: S,
    fields @ [a, b, c]: Fields<S>,
    joins: &Joins<Sheet<S>>,
    open: Sheet<S>,
    colours: u32,
) -> Sheet<S> {
    let groups = Groups::of(joins);
    // A second link needs a fall, so the first must take away a jammer or something covered.
    let covered = (a | b | c).down().without(joins.up);
    let bearing = joins.spread(joins.spread(covered)) | Sheet([some::<S>(joins.jammers.rows()); WIDTH]);
    let (first_keys, mut triggers) = (tops(fields) & open, Sheet([all(simd, 0); WIDTH]));
    for colour in 0..colours as u16 {
        let (code, one_key) = (colour + 1, 1u16 << (3 * colour));
        let own = having(simd, a, code & 1) & having(simd, b, code & 2) & having(simd, c, code & 4);
        let own = own & Sheet::visible(simd);
        let Contact { under, west, east, by_two, makes_four } = groups.contact(own);
        let by_bearing = beside(own & bearing);
        triggers = sheet!(|x| {
            let (under, west, east, first) = (under.0[x], west.0[x], east.0[x], first_keys.0[x]);
            let visible: u16 = (1 << VISIBLE_HEIGHT) - 1;
            let (second, third) = (first << 1 & visible, first << 2 & visible);
            // With one key three more puyos must touch it, with two keys two, with three any.
            let one = some::<S>(makes_four.0[x] & first);
            let keys = first | second;
            let sides = most::<S>(some::<S>(under & keys), some::<S>(west & keys), some::<S>(east & keys));
            let two = (some::<S>(by_two.0[x] & keys) | sides) & some::<S>(second);
            let three = some::<S>((under | west | east) & (keys | third)) & some::<S>(third);
            let needs = (one & one_key) | (two & one_key << 1) | (three & one_key << 2);
            triggers.0[x] | lowest_bit::<S>(needs) & some::<S>(by_bearing.0[x] & (keys | third))
        });
    }
    triggers
}

/// The cells in `plane`, or if `bit` is 0 those outside it.
#[inline(always)]
fn having<S: Simd>(simd: S, plane: Sheet<S>, bit: u16) -> Sheet<S> {
    plane ^ Sheet([all(simd, if bit == 0 { u16::MAX } else { 0 }); WIDTH])
}

#[inline(always)]
fn most<S: Simd>(a: Word<S>, b: Word<S>, c: Word<S>) -> Word<S> {
    (a & b) | (c & (a | b))
}

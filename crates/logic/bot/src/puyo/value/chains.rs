//! What a trigger and its chain are worth.

use chainfall_rules::puyo::{Joins, Plane, WIDTH};
use fearless_simd::prelude::*;

use super::lane::{Sheet, Tally, Word, all, less};
use crate::puyo::{Weights, weights::LINK};

/// A shorter chain adds nothing to a field's value.
pub(super) const FEWEST_LINKS: u16 = 2;

/// The chains found in one field so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Promise {
    best: i16,
    all_links: u16,
}

impl Promise {
    /// `links` counts the chain once for each trigger that sets it off.
    #[inline(always)]
    pub(super) fn note(&mut self, chain_value: i16, links: u16) {
        (self.best, self.all_links) = (self.best.max(chain_value), self.all_links.wrapping_add(links));
    }

    #[inline(always)]
    pub(super) fn value(self, weights: &Weights) -> i16 {
        self.best.saturating_add(weights.all_links.wrapping_mul(self.all_links as i16))
    }
}

/// What a trigger is worth for being in each column, as the bits of an `i16`.
#[inline(always)]
pub(super) fn site_values<S: Simd>(simd: S, heights: Sheet<S>, weights: &Weights) -> Sheet<S> {
    let (ones, to_the_left, to_the_right) = (Sheet([all(simd, 1); WIDTH]), heights.right(), heights.left());
    let room_left = ones.right().without(sheet!(|x| less::<S>(heights.0[x], to_the_left.0[x])));
    let room_right = ones.left().without(sheet!(|x| less::<S>(heights.0[x], to_the_right.0[x])));
    sheet!(|x| {
        let mut tally = Tally::new(simd, weights.trigger_column[x]);
        tally.add(weights.trigger_height, heights.0[x]);
        tally.add(weights.trigger_room, room_left.0[x] + room_right.0[x]);
        tally.0.cast_unsigned()
    })
}

/// What a trigger is worth before it is run, likewise.
#[inline(always)]
pub(super) fn trigger_value<S: Simd>(
    site: Word<S>,
    [two, three]: [Word<S>; 2],
    weights: &Weights,
) -> Word<S> {
    site + (two & !three & weights.keys[0] as u16 | three & weights.keys[1] as u16)
}

/// What a chain is worth, given what it leaves.
#[inline(always)]
pub(super) fn chain_value<S: Simd>(
    trigger: Word<S>,
    links: u16,
    left: &Joins<Sheet<S>>,
    weights: &Weights,
) -> S::i16s {
    let mut tally = Tally::<S>(trigger.cast_signed());
    tally.add(LINK, all(trigger.token(), links));
    tally.add(weights.leftovers[0], left.up.count() + left.right.count());
    tally.add(weights.leftovers[1], left.middles().count());
    tally.add(weights.leftovers[2], left.puyos.count());
    tally.0
}

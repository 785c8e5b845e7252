//! Running the triggers of many fields at once.
//!
//! Every chain plays its second link, then every one that is left its third, and so on. The survivors are
//! packed together each time, so no lane waits for a long chain in another.

use chainfall_rules::puyo::{Joins, Plane, WIDTH};
use fearless_simd::prelude::*;

use super::{
    chains::{FEWEST_LINKS, Promise, chain_value, trigger_value},
    gravity::settle,
    keys::{MOST_TRIGGERS, extra_keys, lowest_bit, other_colours, tops},
    lane::{Fields, Sheet, Word, all, first_lanes, is_blank, joins, lanes, none, some},
    pile::{Entries, Pile},
};
use crate::puyo::Weights;

/// A trial's tag has the place of its field in these bits, and above them the triggers that it stands for.
const OWNER_BITS: u32 = 13;

/// The most fields that tags can tell apart.
pub(super) const MOST_FIELDS: usize = 1 << OWNER_BITS;

/// The first link of a chain.
struct Opening<S: Simd> {
    gaps: Sheet<S>,
    /// That of the best of the triggers that lead to it, and how many they are.
    value: Word<S>,
    triggers: Word<S>,
}

/// Chains in progress.
pub(super) struct Trials {
    /// What popped last has left gaps in these. Their values are their triggers'.
    running: Pile<3>,
    ended: Pile<0>,
}

impl Trials {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { running: Pile::new(), ended: Pile::new() }
    }

    /// Whether the triggers of one more vector of fields are sure to fit.
    #[inline(always)]
    pub(super) fn has_room<S: Simd>(&self) -> bool {
        self.running.has_room::<S>(MOST_TRIGGERS)
    }

    /// Adds the trials of `triggers`, each with its first link popped. `sites` has what each column is worth.
    #[inline(always)]
    pub(super) fn add<S: Simd>(
        &mut self,
        simd: S,
        (fields, joins, owner): (Fields<S>, &Joins<Sheet<S>>, Word<S>),
        mut triggers: Sheet<S>,
        sites: Sheet<S>,
        weights: &Weights,
    ) {
        let (tops, blank) = (tops(fields), all(simd, 0));
        let mut last = Opening { gaps: Sheet([blank; WIDTH]), value: blank, triggers: blank };
        while !is_blank::<S>(triggers.rows()) {
            let bit = lowest_bit::<S>(triggers.rows());
            let (mut wanted, mut site) = (bit, blank);
            let columns = sheet!(|x| {
                let taken = triggers.0[x] & wanted;
                triggers.0[x] ^= taken;
                wanted ^= taken;
                site |= sites.0[x] & some::<S>(taken);
                some::<S>(taken)
            });
            let extra = extra_keys::<S>(bit);
            let stack = extra[0] & 2 | extra[1] & 4 | 1;
            let keys = sheet!(|x| tops.0[x] * stack) & columns;
            // No group has more than three puyos, so two steps reach all of each one that the keys touch.
            let touched = (keys.down() | keys.left() | keys.right()).without(other_colours(fields, bit));
            let gaps = with_jammers(joins, joins.spread(joins.spread(touched)) | keys).without(keys);

            // Keys on either side of a group often pop the same cells, and then one trial does for both.
            let same = none::<S>((gaps ^ last.gaps).rows());
            self.start(simd, (fields, owner), &last, !same);
            let value = trigger_value::<S>(site, extra, weights);
            let better = value.cast_signed().max(last.value.cast_signed()).cast_unsigned();
            let triggers = ((last.triggers & same) + 1) & some::<S>(bit);
            last = Opening { gaps, value: better & same | value & !same, triggers };
        }
        self.start(simd, (fields, owner), &last, !blank);
    }

    #[inline(always)]
    fn start<S: Simd>(
        &mut self,
        simd: S,
        (fields, owner): (Fields<S>, Word<S>),
        opening: &Opening<S>,
        chosen: Word<S>,
    ) {
        let Opening { gaps, value, triggers } = *opening;
        let entries = Entries { planes: without(fields, gaps), tag: owner | triggers << OWNER_BITS, value };
        self.running.push(simd, chosen & some::<S>(triggers), &entries);
    }

    /// Plays every chain to its end, and notes it in its owner's promise.
    #[inline(always)]
    pub(super) fn run<S: Simd>(&mut self, simd: S, promises: &mut [Promise], weights: &Weights) {
        for links in 1.. {
            let count = self.running.rewind();
            if count == 0 {
                return;
            }
            for at in (0..count).step_by(lanes::<S>()) {
                self.play_link(simd, at, first_lanes(simd, count - at), links, weights);
            }
            for (&tag, &value) in self.ended.drain() {
                promises[usize::from(tag) % MOST_FIELDS].note(value as i16, links * (tag >> OWNER_BITS));
            }
        }
    }

    /// Takes the `live` lanes of the vector of trials from `at` one link beyond `links`.
    #[inline(always)]
    fn play_link<S: Simd>(&mut self, simd: S, at: usize, live: Word<S>, links: u16, weights: &Weights) {
        let Entries { planes, tag, value } = self.running.get(simd, at);
        let fields = settle(simd, planes, live);
        let joins = joins(simd, fields);
        let fours = joins.fours();
        let at_end = none::<S>(fours.rows());
        let planes = after_popping(fields, &joins, fours);
        self.running.push(simd, live & !at_end, &Entries { planes, tag, value });
        if links >= FEWEST_LINKS {
            let value = chain_value(value, links, &joins, weights).cast_unsigned();
            self.ended.push(simd, live & at_end, &Entries { planes: [], tag, value });
        }
    }
}

#[inline(always)]
pub(super) fn after_popping<S: Simd>(
    fields: Fields<S>,
    joins: &Joins<Sheet<S>>,
    puyos: Sheet<S>,
) -> Fields<S> {
    without(fields, with_jammers(joins, puyos))
}

/// `puyos` and the jammers that go with them.
#[inline(always)]
fn with_jammers<S: Simd>(joins: &Joins<Sheet<S>>, puyos: Sheet<S>) -> Sheet<S> {
    if is_blank::<S>(joins.jammers.rows()) { puyos } else { puyos | joins.jammers_touching(puyos) }
}

#[inline(always)]
fn without<S: Simd>([a, b, c]: Fields<S>, cells: Sheet<S>) -> Fields<S> {
    [a.without(cells), b.without(cells), c.without(cells)]
}

//! Running every trigger of many fields at once.
//!
//! Each lane works through its own triggers, a link at a step, and takes up the next as soon as one
//! chain ends. So a long chain in one lane keeps no other waiting.

use chainfall_rules::puyo::{Columns, Joins, WIDTH};

use super::{
    keys::{colour_code, extra_keys, find_triggers, tops},
    lane::{Fields, LANES, Sheet, Tally, blend, each_column, when},
    shape::heights,
};
use crate::puyo::{Weights, weights::LINK};

/// What a trigger is worth for being in each column, as the bits of an `i16`.
#[inline(always)]
pub(super) fn site_values(heights: Columns, weights: &Weights) -> Columns {
    Columns::from_fn(
        #[inline(always)]
        |x| {
            let room = |other: usize| u16::from(other < WIDTH && heights.0[other % WIDTH] <= heights.0[x]);
            let mut tally = Tally(weights.trigger_column[x]);
            tally.add(weights.trigger_height, heights.0[x]);
            tally.add(weights.trigger_room, room(x.wrapping_sub(1)).wrapping_add(room(x + 1)));
            tally.0 as u16
        },
    )
}

/// What a trigger is worth before it is run.
#[inline(always)]
pub(super) fn trigger_value(site: u16, [two, three]: [u16; 2], weights: &Weights) -> i16 {
    (site as i16).wrapping_add(blend(three, weights.keys[1] as u16, two & weights.keys[0] as u16) as i16)
}

/// What a chain is worth, given what it leaves.
#[inline(always)]
pub(super) fn chain_value(trigger: i16, links: u16, left: &Joins<Columns>, weights: &Weights) -> i16 {
    let mut tally = Tally(trigger);
    tally.add(LINK, links);
    tally.add(weights.leftovers[0], left.up.count().wrapping_add(left.right.count()));
    tally.add(weights.leftovers[1], left.middles().count());
    tally.add(weights.leftovers[2], left.puyos.count());
    tally.0
}

/// The chain that each lane is running.
#[derive(Default)]
struct Trials {
    fields: Fields,
    /// Popped cells that have not yet been closed.
    gaps: Sheet,
    /// All ones while the chain goes on.
    busy: [u16; LANES],
    links: [u16; LANES],
    trigger_value: [i16; LANES],
}

/// What the chains of two links or more add to each field's value.
#[inline(always)]
pub(super) fn chain_values(fields: &Fields, colours: u32, weights: &Weights) -> [i16; LANES] {
    let (mut triggers, mut sites) = (find_triggers(fields, colours), Sheet::default());
    for lane in 0..LANES {
        sites.set(lane, site_values(heights(fields.get(lane)), weights));
    }
    let (mut trials, mut best, mut all_links) = (Trials::default(), [0i16; LANES], [0u16; LANES]);
    while trials.start_next(fields, &mut triggers, &sites, weights) {
        trials.pop(&mut best, &mut all_links, weights);
        trials.fall();
    }
    std::array::from_fn(|lane| {
        best[lane].saturating_add(weights.all_links.wrapping_mul(all_links[lane] as i16))
    })
}

impl Trials {
    /// Gives each idle lane its next trigger, and tells whether any lane is busy.
    #[inline(always)]
    fn start_next(
        &mut self,
        fields: &Fields,
        triggers: &mut Sheet,
        sites: &Sheet,
        weights: &Weights,
    ) -> bool {
        let mut any = 0;
        for lane in 0..LANES {
            let (busy, waiting, sites) = (self.busy[lane], triggers.get(lane), sites.get(lane));
            let (mut taken, mut bit, mut site) = (Columns::default(), 0, 0);
            each_column(|x| {
                taken.0[x] = waiting.0[x] & waiting.0[x].wrapping_neg() & !busy & when(bit == 0);
                site |= sites.0[x] & when(taken.0[x] != 0);
                bit |= taken.0[x];
            });
            triggers.set(lane, waiting ^ taken);

            let (base, now) = (fields.get(lane), self.fields.get(lane));
            let (extra, code, tops) = (extra_keys(bit), colour_code(bit), tops(base));
            let stack = 1 | extra[0] & 2 | extra[1] & 4;
            let keys = Columns::from_fn(|x| tops.0[x].wrapping_mul(stack) & when(taken.0[x] != 0));
            macro_rules! plane {
                ($p:literal) => {
                    Columns::from_fn(|x| blend(busy, now[$p].0[x], base[$p].0[x] | keys.0[x] & code[$p]))
                };
            }
            self.fields.set(lane, [plane!(0), plane!(1), plane!(2)]);
            self.links[lane] &= busy;
            let value = trigger_value(site, extra, weights);
            self.trigger_value[lane] = blend(busy, self.trigger_value[lane] as u16, value as u16) as i16;
            any |= busy | bit;
        }
        any != 0
    }

    /// Pops one link in each lane that is at rest, and scores the chains that have ended.
    #[inline(always)]
    fn pop(&mut self, best: &mut [i16; LANES], all_links: &mut [u16; LANES], weights: &Weights) {
        for lane in 0..LANES {
            let (joins, old_gaps) = (Joins::of(self.fields.get(lane)), self.gaps.get(lane));
            let (popped, falling) = (joins.fours(), when(old_gaps.rows() != 0));
            let new_gaps = popped | joins.jammers_touching(popped);
            self.gaps.set(lane, Columns::from_fn(|x| blend(falling, old_gaps.0[x], new_gaps.0[x])));
            let (popping, links) = (when(popped.rows() != 0) & !falling, self.links[lane]);
            self.busy[lane] = popping | falling;
            self.links[lane] = links.wrapping_add(popping & 1);

            let counts = !(popping | falling) & when(links >= 2);
            let value = chain_value(self.trigger_value[lane], links, &joins, weights);
            best[lane] = best[lane].max(value & counts as i16);
            all_links[lane] = all_links[lane].wrapping_add(links & counts);
        }
    }

    #[inline(always)]
    fn fall(&mut self) {
        for lane in 0..LANES {
            let (mut planes, mut gaps) = (self.fields.get(lane), self.gaps.get(lane));
            Columns::close_lowest_gaps(&mut planes, &mut gaps);
            self.fields.set(lane, planes);
            self.gaps.set(lane, gaps);
        }
    }
}

//! Running the real chains of many fields at once, for their exact points and what they leave.

use chainfall_rules::{
    puyo::{Chain, Colour, Field, LinkScore, Mask, Pop},
    ruleset::PuyoRules,
};
use fearless_simd::{dispatch, prelude::*};

use super::{
    Valuer,
    gravity::settle,
    lane::{Fields, Sheet, all, first_lanes, joins, lanes, places, side_by_side, some},
    pile::{Entries, Pile},
    trials::after_popping,
};

/// As many fields as are sure to fit in a pile.
const BATCH: usize = 1024;
/// The counts of puyos that can only be one group.
const ONE_GROUP: [usize; 4] = [4, 5, 6, 7];

impl Valuer<'_> {
    /// [Resolves](Field::resolve) each of `fields`, which have no gaps.
    pub(in crate::puyo) fn fire(&self, fields: &mut [Field]) -> Vec<Chain> {
        if self.one_by_one {
            return fields.iter_mut().map(|field| field.resolve(self.rules)).collect();
        }
        let mut chains = vec![Chain::default(); fields.len()];
        for (fields, chains) in fields.chunks_mut(BATCH).zip(chains.chunks_mut(BATCH)) {
            dispatch!(self.instructions.level(), simd => fire_batch(simd, fields, chains, self.rules));
        }
        chains
    }
}

#[inline(always)]
fn fire_batch<S: Simd>(simd: S, fields: &mut [Field], chains: &mut [Chain], rules: &PuyoRules) {
    let mut running = Pile::<3>::new();
    for (first, chunk) in (0u16..).step_by(lanes::<S>()).zip(fields.chunks(lanes::<S>())) {
        let entries =
            Entries { planes: side_by_side(simd, chunk), tag: places(simd) + first, value: all(simd, 0) };
        running.push(simd, first_lanes(simd, chunk.len()), &entries);
    }
    let groups = ONE_GROUP.map(|puyos| group_of(puyos, rules));
    for link in 1.. {
        let count = running.rewind();
        if count == 0 {
            return;
        }
        let points = |pop: Option<Pop>| pop.map_or(0, |pop| LinkScore::new(link, &pop, rules).points);
        let usual_points = groups.map(points);
        for at in (0..count).step_by(lanes::<S>()) {
            let (Entries { planes, tag, value }, live) =
                (running.get(simd, at), first_lanes(simd, count - at));
            let settled = settle(simd, planes, live);
            let joins = joins(simd, settled);
            let fours = joins.fours();
            let (popped, planes) = (fours.count(), after_popping(settled, &joins, fours));
            running.push(simd, live & some::<S>(popped), &Entries { planes, tag, value });
            for (lane, (&tag, &puyos)) in
                tag.as_slice().iter().zip(popped.as_slice()).enumerate().take(count - at)
            {
                let (field, chain) = (&mut fields[usize::from(tag)], &mut chains[usize::from(tag)]);
                let usual = usual_points.get(usize::from(puyos).wrapping_sub(ONE_GROUP[0]));
                if usual.is_none() {
                    *field = field_in::<S>(&settled, lane);
                }
                if puyos == 0 {
                    continue;
                }
                let points = usual.copied().unwrap_or_else(|| points(field.find_pop(rules)));
                (chain.links, chain.points) = (link, chain.points.saturating_add(points));
            }
        }
    }
}

/// What the game makes of a lone group of so many `puyos`.
fn group_of(puyos: usize, rules: &PuyoRules) -> Option<Pop> {
    Field::default().with(Mask::from([(1 << puyos) - 1, 0, 0, 0, 0, 0]), Colour::Red).find_pop(rules)
}

#[inline(always)]
fn field_in<S: Simd>([a, b, c]: &Fields<S>, lane: usize) -> Field {
    Field::from_planes([mask_in(a, lane), mask_in(b, lane), mask_in(c, lane)])
}

#[inline(always)]
fn mask_in<S: Simd>(sheet: &Sheet<S>, lane: usize) -> Mask {
    Mask::from(each_column!(|x| sheet.0[x].as_slice()[lane]))
}

//! What a field is worth apart from its chains.

use chainfall_rules::puyo::{Joins, Plane, VISIBLE_HEIGHT, WIDTH};
use fearless_simd::prelude::*;

use super::lane::{Fields, Sheet, Tally, all, less};
use crate::puyo::Weights;

#[inline(always)]
pub(super) fn heights<S: Simd>([a, b, c]: Fields<S>) -> Sheet<S> {
    sheet!(|x| (a.0[x] | b.0[x] | c.0[x]).count_ones())
}

/// All ones in each column that a pair can get to without climbing.
#[inline(always)]
pub(super) fn open<S: Simd>(simd: S, heights: Sheet<S>) -> Sheet<S> {
    let [a, b, c, d, e, f] = sheet!(|x| less::<S>(heights.0[x], all(simd, VISIBLE_HEIGHT as u16))).0;
    Sheet([a & b & c, b & c, c, c & d, c & d & e, c & d & e & f])
}

/// How the colours lie.
#[inline(always)]
pub(super) fn colour_value<S: Simd>(
    simd: S,
    [a, b, c]: Fields<S>,
    joins: &Joins<Sheet<S>>,
    weights: &Weights,
) -> S::i16s {
    let mut tally = Tally::new(simd, 0);
    macro_rules! alike {
        ($($step:ident),*) => {
            joins.puyos.without((a ^ a$(.$step())*) | (b ^ b$(.$step())*) | (c ^ c$(.$step())*))
        };
    }
    tally.add(weights.joins[0], joins.up.count());
    tally.add(weights.joins[1], joins.right.count());
    tally.add(weights.threes, joins.middles().count());
    let joined = joins.up | joins.down | joins.left | joins.right;
    let diagonal = alike!(down, left).without(joins.up | joins.right)
        | alike!(down, right).without(joins.up | joins.left);
    tally.add(weights.near_misses[0], diagonal.count());
    tally.add(weights.near_misses[1], alike!(down, down).without(joins.up).count());
    tally.add(weights.near_misses[2], alike!(left, left).without(joins.right).count());
    tally.add(weights.near_misses[3], (alike!(down, down, left) | alike!(down, down, right)).count());
    tally.add(weights.buried_singles, (joins.puyos & (a | b | c).down()).without(joined).count());
    tally.add(weights.jammers, joins.jammers.count());
    tally.0
}

/// How the surface lies.
#[inline(always)]
pub(super) fn surface_value<S: Simd>(simd: S, heights: Sheet<S>, weights: &Weights) -> S::i16s {
    let (open, mut tally, mut squares) = (open(simd, heights), Tally::new(simd, 0), all(simd, 0));
    let visible = all(simd, VISIBLE_HEIGHT as u16);
    for x in 0..WIDTH {
        // An outer column has the same neighbour on both sides.
        let outer = usize::from(x == 0 || x == WIDTH - 1);
        let (left, right) = (heights.0[x.abs_diff(1)], heights.0[if x == WIDTH - 1 { x - 1 } else { x + 1 }]);
        let height = heights.0[x];
        tally.add(weights.heights[x], height);
        tally.add(weights.wells[outer], left.min(right).saturating_sub(height));
        tally.add(weights.peaks[outer], height.saturating_sub(left.max(right)));
        tally.add(weights.crowding[x], height.min(visible).saturating_sub(visible - 3));
        tally.add(weights.cut_off, visible.saturating_sub(height) & !open.0[x]);
        if x > 0 {
            let step = height.max(left) - height.min(left);
            tally.add(weights.steps[0], step);
            squares += step * step;
        }
    }
    tally.add(weights.steps[1], squares >> 2);
    tally.0
}

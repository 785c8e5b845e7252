//! The all clears that the pairs in sight can make. The CPU's advice counts points alone, and misses them.

use chainfall_formats::{Goal, Target};
use chainfall_rules::{
    Rules,
    puyo::{Chain, Field, Pair},
};

use crate::{Layout, Move, Preview, PuyoLayout, Solution, solve};

/// The most pairs that are searched, the one in play included. Each is 22 times the work.
pub(crate) const MOST_PAIRS: usize = 3;

/// An emptied field, and the way there.
#[derive(Clone, Copy)]
pub(crate) struct AllClear {
    /// Its pairs, the one in play included.
    pub pairs: u32,
    /// The links of its last chain.
    pub links: u32,
    /// The points of all its chains.
    pub points: u32,
}

impl AllClear {
    /// The quickest one, after a placement that `fired` this and left `field`.
    pub(crate) fn after(fired: Chain, mut field: Field, next: &[Pair], rules: &Rules) -> Option<Self> {
        let mut found = Self { pairs: 1, links: fired.links, points: fired.points };
        if field.is_empty() {
            return Some(found);
        }
        let layout =
            Layout::Puyo(PuyoLayout { field, queue: next.iter().copied().take(MOST_PAIRS - 1).collect() });
        let Solution::Found(moves) = solve(&layout, Goal::Clear { target: Target::All }, &[], rules) else {
            return None;
        };
        for (step, &pair) in moves.into_iter().zip(next) {
            let Move::Puyo(position) = step else { return None };
            let Preview { chain, after, .. } = Preview::of_drop(field, pair, position, rules);
            let points = found.points.saturating_add(chain.points);
            (field, found) = (after, Self { pairs: found.pairs + 1, links: chain.links, points });
        }
        Some(found)
    }
}

//! The chains that a field holds, one field at a time.

use chainfall_rules::{
    Rules,
    puyo::{Cell, Chain, Colour, Field, VISIBLE_HEIGHT},
    ruleset::PuyoRules,
};

use super::spot::{heights, open_columns};

/// The most puyos that are imagined to set a chain off.
pub(super) const MOST_KEYS: usize = 3;

/// A way to set off a chain: a few puyos of one colour, dropped into one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trigger {
    /// The column, from 0.
    pub column: usize,
    /// The colour to drop there.
    pub colour: Colour,
    /// How many it takes, from 1 to 3.
    pub puyos: u32,
    /// What follows.
    pub chain: Chain,
}

/// The longest chain that up to three more puyos would set off in a field at rest; of equals, the one
/// that needs the fewest.
pub fn longest_chain(field: &Field, rules: &Rules) -> Option<Trigger> {
    let mut best: Option<Trigger> = None;
    let merit = |trigger: &Trigger| (trigger.chain.links, !trigger.puyos, trigger.chain.points);
    each_trigger(field, &rules.puyo, |trigger, _| {
        best = best.filter(|best| merit(best) >= merit(&trigger)).or(Some(trigger));
    });
    best
}

/// Visits every trigger within reach, with the field that its chain leaves.
pub(super) fn each_trigger(field: &Field, rules: &PuyoRules, mut visit: impl FnMut(Trigger, &Field)) {
    let heights = heights(field);
    let (left, right) = open_columns(&heights);
    for (column, &height) in heights.iter().enumerate().take(right + 1).skip(left) {
        for colour in Colour::ALL.into_iter().take(rules.colours as usize) {
            let mut trial = *field;
            for (y, puyos) in (height..VISIBLE_HEIGHT).take(MOST_KEYS).zip(1..) {
                trial.set(column, y, Cell::Colour(colour));
                let chain = trial.resolve(rules);
                if chain.links > 0 {
                    visit(Trigger { column, colour, puyos, chain }, &trial);
                    break;
                }
            }
        }
    }
}

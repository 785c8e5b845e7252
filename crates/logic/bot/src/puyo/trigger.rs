//! The chains that a field holds, one field at a time.

use chainfall_rules::{
    Rules,
    puyo::{Cell, Chain, Colour, Field, Pair, VISIBLE_HEIGHT},
    ruleset::PuyoRules,
};

use super::spot::{heights, open_columns};

/// The most puyos that are imagined to set a chain off.
const MOST_KEYS: usize = 3;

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

/// The longest chain that up to three more puyos would set off; of equals, the one that needs the
/// fewest.
pub fn longest_chain(field: &Field, rules: &Rules) -> Option<Trigger> {
    let mut best: Option<Trigger> = None;
    let merit = |trigger: &Trigger| (trigger.chain.links, !trigger.puyos, trigger.chain.points);
    let (field, rules) = as_painted(field, &[], rules);
    each_trigger(&field, &rules.puyo, |trigger, _| {
        best = best.filter(|best| merit(best) >= merit(&trigger)).or(Some(trigger));
    });
    best
}

/// A field that a person drew may hang in the air, and may use more colours than the rules deal.
pub(super) fn as_painted(field: &Field, pairs: &[Pair], rules: &Rules) -> (Field, Rules) {
    let (mut field, mut rules) = (*field, rules.clone());
    field.collapse();
    let used = |colour: &Colour| {
        !field.cells_of(Cell::Colour(*colour)).is_empty()
            || pairs.iter().any(|pair| [pair.pivot, pair.child].contains(colour))
    };
    let colours = Colour::ALL.iter().rposition(used).map_or(0, |last| last as u32 + 1);
    rules.puyo.colours = rules.puyo.colours.max(colours);
    (field, rules)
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

//! Ways to try weights out.

use chainfall_rules::{
    Rules,
    puyo::{Field, Pair},
};

use crate::puyo::{Budget, PuyoBot, Weights, search::peaks};

/// For each of `pairs`, the points of the best chain that it fires in one beam of `width` that is
/// shown them all.
///
/// Each guessed future of a real search is such a beam, so this measures weights in about the time of
/// one move.
pub fn chains_by_pair(
    field: &Field,
    pairs: &[Pair],
    rules: &Rules,
    weights: &Weights,
    width: u32,
) -> Vec<u32> {
    peaks(field, pairs, rules, weights, width)
}

/// The same CPU with other weights, and another budget if one is given.
pub fn retuned(mut bot: PuyoBot, weights: Weights, budget: Option<Budget>) -> PuyoBot {
    bot.mind.weights = Some(weights);
    bot.mind.skill.budget = budget.unwrap_or(bot.mind.skill.budget);
    bot
}

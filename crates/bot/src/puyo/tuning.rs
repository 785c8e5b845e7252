//! For the tuner and the benchmarks. The weights' names may change from one release to the next.

use chainfall_rules::{
    Rules,
    puyo::{Field, Pair},
};

pub use super::weights::Weights;
use super::{
    Budget, PuyoBot,
    search::{Beam, Goal, Setting},
    spot::{Spot, heights},
};

/// The points of the best chain that one beam of `width` finds when it is shown all of `pairs`.
///
/// Each guessed future of a real search is such a beam, so this measures weights in about the time of
/// one move.
pub fn best_chain_in(field: &Field, pairs: &[Pair], rules: &Rules, weights: &Weights, width: u32) -> u32 {
    let Some((&first, rest)) = pairs.split_first() else {
        return 0;
    };
    let (spots, goal) = (Spot::all(&heights(field), first), Goal::build(0));
    let mut beam = Beam::open(field, first, &spots, Setting { rules, weights, goal: &goal }, width);
    beam.advance(rest);
    beam.peaks.into_iter().max().unwrap_or(0)
}

/// The same CPU with other weights, and another budget if one is given.
pub fn retuned(mut bot: PuyoBot, weights: Weights, budget: Option<Budget>) -> PuyoBot {
    bot.mind.weights = weights;
    bot.mind.skill.budget = budget.unwrap_or(bot.mind.skill.budget);
    bot
}

use crate::puyo::{Budget, PuyoBot, Weights};

/// The same CPU with other weights, and another budget if one is given.
pub fn retuned(mut bot: PuyoBot, weights: Weights, budget: Option<Budget>) -> PuyoBot {
    bot.mind.weights = Some(weights);
    bot.mind.budget = budget.or(bot.mind.budget);
    bot
}

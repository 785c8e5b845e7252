//! The player's strength on the CPU's dial, judged from their matches with the rival.

use chainfall_bot::Dial;
use chainfall_rules::Style;
use serde::{Deserialize, Serialize};

/// The hundredths of a level by which the stronger side's odds grow e times.
const SCALE: f64 = 30.0;
/// How far from the last guess the truth is expected to lie.
const DOUBT: f64 = 130.0;
/// What a match's weight is multiplied by with each later one, so that the rival keeps up with practice.
const MEMORY: f64 = 0.9;
/// Older matches weigh next to nothing.
const MOST_BOUTS: usize = 60;
/// The rival's level moves by this much or more.
const STEP: usize = 5;

/// One match with the rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    /// The style of both boards.
    pub style: Style,
    /// The rival's, in hundredths.
    pub level: u16,
    /// The player won.
    pub won: bool,
    /// In seconds since 1970.
    pub at: u64,
}

/// The likeliest dial at which the player wins half, after these `bouts`, oldest first.
pub fn rating(bouts: &[Bout], first_guess: Dial) -> Dial {
    // Held to the first guess, it would stay short of a strong player for good.
    let guess = bouts.last().map_or(first_guess.hundredths(), |bout| bout.level);
    let likelihood = |&level: &u16| {
        let off = (f64::from(level) - f64::from(guess)) / DOUBT;
        let weighed = bouts.iter().rev().take(MOST_BOUTS).zip(0..).map(|(bout, age)| {
            let lead = (f64::from(level) - f64::from(bout.level)) / SCALE;
            -MEMORY.powi(age) * if bout.won { -lead } else { lead }.exp().ln_1p()
        });
        weighed.sum::<f64>() - off * off / 2.0
    };
    let levels = (0..=Dial::MAX.hundredths()).step_by(STEP).map(|level| (level, likelihood(&level)));
    levels.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(first_guess, |(level, _)| Dial::new(level))
}

//! Tunes what a puyo field is worth, and prints the weights as `assets/bots/puyo` keeps them:
//!
//! ```text
//! cargo run --release -p chainfall_bot --example tune_puyo -- [rounds=N] [width=N] [step=X] [seed=N] [from=FILE] [ready]
//! ```
//!
//! A trial is one narrow beam through a known sequence of pairs, scored by its best chain. With `ready`
//! it is scored by the chains that it could fire all along the way, as a versus game asks. What only
//! whole games can judge is tuned by the `ladder` example of `chainfall_seats`.
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

use std::{convert::Infallible, env, error::Error, fs};

use chainfall_bot::puyo::tuning::{Climb, Weights, chains_by_pair};
use chainfall_rules::{
    Queue, Rng, Rules,
    puyo::{Field, Pair},
};

/// Trials in the checks before and after, on seeds that tuning never uses.
const CHECKS: u32 = 1000;

struct Trial {
    rules: Rules,
    width: u32,
    ready: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut climb, mut start) = (Climb::new(1000, 1.0, 1), Weights::against(None));
    let mut trial = Trial { rules: Rules::classic(), width: 8, ready: false };
    for argument in env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("rounds", value) => climb.rounds = value.parse()?,
            ("width", value) => trial.width = value.parse()?,
            ("step", value) => climb.step = value.parse()?,
            ("seed", value) => climb.seed = value.parse()?,
            ("from", path) => start.apply(&fs::read_to_string(path)?)?,
            ("ready", _) => trial.ready = true,
            _ => return Err(format!("unknown argument `{argument}`").into()),
        }
    }
    eprintln!("before: {:.2}", trial.check(&start));
    let lead = |[first, second]: [Weights; 2], seed| {
        Ok::<_, Infallible>(trial.score(&first, seed) - trial.score(&second, seed))
    };
    let Ok(tuned) = climb.run(start, lead);
    eprintln!("after: {:.2}", trial.check(&tuned));
    print!("{tuned}");
    Ok(())
}

impl Trial {
    /// Scaled so that luck alone makes a difference of about 1. One trial in four starts under jammers.
    fn score(&self, weights: &Weights, seed: u64) -> f64 {
        let mut queue = Queue::<Pair>::dealt(seed, &self.rules);
        let pairs: Vec<_> = (0..42).filter_map(|_| queue.take(&self.rules)).collect();
        let (mut field, mut rng) = (Field::default(), Rng::new(seed, "jammers"));
        if rng.chance(25) {
            field.drop_jammers(rng.below(16), &mut rng);
        }
        let chains = chains_by_pair(&field, &pairs, &self.rules, weights, self.width);
        let best = |chains: &[u32]| f64::from(chains.iter().copied().max().unwrap_or(0));
        if self.ready {
            chains.windows(3).map(|soon| best(soon).sqrt()).sum::<f64>() / 1000.0
        } else {
            best(&chains) / 20_000.0
        }
    }

    fn check(&self, weights: &Weights) -> f64 {
        (0..CHECKS).map(|seed| self.score(weights, 1 << 33 | u64::from(seed))).sum::<f64>()
            / f64::from(CHECKS)
    }
}

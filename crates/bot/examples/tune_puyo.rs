//! Tunes the puyo CPU's weights, and prints them in the form of `assets/bots/puyo/weights.txt`:
//!
//! ```text
//! cargo run --release -p chainfall_bot --example tune_puyo -- [rounds=N] [width=N] [step=X] [seed=N] [from=FILE]
//! ```
//!
//! It is an evolution strategy. Each trial nudges every weight at random, both ways, and lets a narrow
//! beam build from the same pairs with each; the weights then move towards the nudges that built the
//! better chain. The `duel_` weights matter only against an opponent, and are compared in real games.

use std::{env, error::Error, fs, time::Instant};

use chainfall_bot::puyo::tuning::{Weights, best_chain_in};
use chainfall_rules::{
    Queue, Rng, Rules,
    puyo::{Field, Pair},
};

/// Nudges tried in one round.
const TRIALS: u32 = 100;
/// Games in the checks before and after, on seeds that tuning never uses.
const CHECKS: u64 = 600;

struct Tuner {
    rules: Rules,
    start: Weights,
    width: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut rounds, mut step, mut seed) = (200u32, 1.0f64, 1);
    let mut tuner = Tuner { rules: Rules::classic(), start: Weights::default(), width: 8 };
    for argument in env::args().skip(1) {
        match argument.split_once('=') {
            Some(("rounds", value)) => rounds = value.parse()?,
            Some(("width", value)) => tuner.width = value.parse()?,
            Some(("step", value)) => step = value.parse()?,
            Some(("seed", value)) => seed = value.parse()?,
            Some(("from", path)) => tuner.start = fs::read_to_string(path)?.parse()?,
            _ => return Err(format!("unknown argument `{argument}`").into()),
        }
    }
    let (mut values, spreads): (Vec<_>, Vec<_>) =
        tunable(&mut { tuner.start }).map(|(spread, value)| (f64::from(*value), spread)).unzip();
    tuner.check(&values);
    let mut rng = Rng::new(seed, "tuner");
    for round in 0..rounds {
        let (slope, mean) = tuner.slope(&values, &spreads, &mut rng);
        let rate = step * (1.0 - 0.9 * f64::from(round) / f64::from(rounds));
        values.iter_mut().zip(slope).for_each(|(value, slope)| *value += rate * slope);
        if round % 20 == 0 {
            eprintln!("round {round}: {mean:.0} points");
        }
    }
    if rounds > 0 {
        tuner.check(&values);
        print!("{}", tuner.weights(&values));
    }
    Ok(())
}

/// The weights to tune, each with the size of a nudge: small for those that count many cells.
fn tunable(weights: &mut Weights) -> impl Iterator<Item = (f64, &mut i16)> {
    let entries = weights.entries().into_iter().filter(|(name, _)| !name.starts_with("duel_"));
    entries.flat_map(|(name, values)| {
        let spread = match name {
            "all_links" => 3.0,
            "steps" | "heights" | "near_misses" => 8.0,
            "keys" | "trigger_column" | "waste" | "crowding" => 40.0,
            _ => 16.0,
        };
        values.iter_mut().map(move |value| (spread, value))
    })
}

impl Tuner {
    fn weights(&self, values: &[f64]) -> Weights {
        let mut weights = self.start;
        tunable(&mut weights).zip(values).for_each(|((_, slot), value)| *slot = value.round() as i16);
        weights
    }

    /// The best chain from one seed. One game in four starts from a field under jammers.
    fn play(&self, weights: &Weights, seed: u64) -> f64 {
        let mut queue = Queue::<Pair>::dealt(seed, &self.rules);
        let pairs: Vec<_> = (0..42).filter_map(|_| queue.take(&self.rules)).collect();
        let mut field = Field::default();
        if seed.is_multiple_of(4) {
            let mut rng = Rng::new(seed, "jammers");
            field.drop_jammers(rng.below(16), &mut rng);
        }
        best_chain_in(&field, &pairs, &self.rules, weights, self.width).into()
    }

    /// Which way is up from `values`, and the mean points near them.
    fn slope(&self, values: &[f64], spreads: &[f64], rng: &mut Rng) -> (Vec<f64>, f64) {
        let (mut slope, mut total) = (vec![0.0; values.len()], 0.0);
        for _ in 0..TRIALS {
            let nudge: Vec<_> =
                spreads.iter().map(|&spread| if rng.chance(50) { spread } else { -spread }).collect();
            let seed = 1 << 32 | u64::from(rng.next_u32());
            let [up, down] = [1.0, -1.0].map(|way| {
                let nudged: Vec<_> =
                    values.iter().zip(&nudge).map(|(value, nudge)| value + way * nudge).collect();
                self.play(&self.weights(&nudged), seed)
            });
            total += up + down;
            let gain = (up - down) / 20_000.0 / f64::from(TRIALS);
            slope.iter_mut().zip(nudge).for_each(|(slope, nudge)| *slope += gain * nudge);
        }
        (slope, total / f64::from(2 * TRIALS))
    }

    fn check(&self, values: &[f64]) {
        let (weights, start) = (self.weights(values), Instant::now());
        let mean = (0..CHECKS).map(|seed| self.play(&weights, 1 << 33 | seed)).sum::<f64>() / CHECKS as f64;
        eprintln!("check: {mean:.0} points, {:.2?} a game", start.elapsed() / CHECKS as u32);
    }
}

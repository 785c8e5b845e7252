//! An evolution strategy over the weights.

use chainfall_rules::Rng;

use super::Weights;

/// Nudges tried before the weights move.
const TRIALS: u32 = 50;

/// One run of the tuner. Each trial nudges every weight at random, both ways, and compares the two on
/// one seed; after each round the weights move towards the nudges that did better.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Climb {
    /// Rounds of 50 trials.
    pub rounds: u32,
    /// How far the first round moves, in nudges, for a lead of 1 in every trial. Later ones move less.
    pub step: f64,
    /// Picks the nudges and the trials' seeds, which are all above `u32::MAX`.
    pub seed: u64,
    /// Whether the `aim_` and `duel_` weights are tuned too, which only whole games can judge.
    pub whole_games: bool,
}

impl Climb {
    /// A run that tunes only what a field is worth.
    pub const fn new(rounds: u32, step: f64, seed: u64) -> Self {
        Self { rounds, step, seed, whole_games: false }
    }

    /// Improves on `start`. `lead` plays both its weights on a seed and says how much better the first did.
    pub fn run<E>(
        self,
        mut start: Weights,
        mut lead: impl FnMut([Weights; 2], u64) -> Result<f64, E>,
    ) -> Result<Weights, E> {
        let (mut values, mut sizes, mut rng) = (Vec::new(), Vec::new(), Rng::new(self.seed, "tuner"));
        for (name, slots) in start.entries() {
            values.extend(slots.iter().map(|&value| f64::from(value)));
            sizes.extend(slots.iter().map(|&value| self.nudge_size(name, value)));
        }
        let nudged = |values: &[f64], nudge: &[f64], way: f64| {
            let mut weights = start;
            let slots = weights.entries().into_iter().flat_map(|(_, slots)| slots);
            for (slot, (value, nudge)) in slots.zip(values.iter().zip(nudge)) {
                *slot = (value + way * nudge).round() as i16;
            }
            weights
        };
        for round in 0..self.rounds {
            let step =
                self.step * (1.0 - 0.9 * f64::from(round) / f64::from(self.rounds)) / f64::from(TRIALS);
            let centre = values.clone();
            for _ in 0..TRIALS {
                let nudge: Vec<_> =
                    sizes.iter().map(|&size| if rng.chance(50) { size } else { -size }).collect();
                let both = [1.0, -1.0].map(|way| nudged(&centre, &nudge, way));
                let lead = lead(both, 1 << 32 | u64::from(rng.next_u32()))?;
                values.iter_mut().zip(nudge).for_each(|(value, nudge)| *value += step * lead * nudge);
            }
        }
        Ok(nudged(&values, &sizes, 0.0))
    }

    /// Small for the weights that count many cells.
    fn nudge_size(self, name: &str, value: i16) -> f64 {
        match name {
            _ if name.starts_with("aim_") || name.starts_with("duel_") => {
                f64::from(self.whole_games) * f64::from(value).abs() * 0.35
            }
            "all_links" => 3.0,
            "steps" | "heights" | "near_misses" => 8.0,
            "keys" | "trigger_column" | "waste" | "crowding" | "split" | "jammers" => 40.0,
            _ => 16.0,
        }
    }
}

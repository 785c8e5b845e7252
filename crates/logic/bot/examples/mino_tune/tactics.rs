//! Tunes the tactics by duels: two versions differ a little in every weight, and the winner pulls.

use std::sync::Arc;

use chainfall_bot::mino::training::{HIDDEN, Network, TACTICS};
use chainfall_rules::{Rng, Rules};

use crate::duel::winner;

/// How far each version strays, in the order of the file. Those that a duel cannot price stay as they are.
const STRAYS: [f32; TACTICS] =
    [300.0, 400.0, 45.0, 3.0, 250.0, 7.0, 15.0, 200.0, 20.0, 200.0, 30.0, 0.0, 40.0, 0.0, 0.0, 0.0, 0.0];
/// The share of that by which a win pulls.
const PULL: f32 = 0.025;

/// The same `weights` with the first of their tactics replaced by `tactics`.
pub fn replaced(weights: &[u8], tactics: &[i16]) -> Vec<u8> {
    let (mut weights, bytes) = (weights.to_vec(), tactics.iter().flat_map(|weight| weight.to_le_bytes()));
    let place = weights.len() - 2 * HIDDEN;
    weights[place..].iter_mut().zip(bytes).for_each(|(old, new)| *old = new);
    weights
}

/// The same `weights` with tactics tuned over so many `duels`.
pub fn tune(weights: &[u8], rules: &Rules, duels: u64, width: usize, seed: u64) -> Option<Vec<u8>> {
    let with = |tactics: [f32; TACTICS]| replaced(weights, &tactics.map(|weight| weight.round() as i16));
    let mut tactics = Network::from_bytes(weights)?.rows().last()?.first_chunk()?.map(f32::from);
    let (mut rng, rules, mut mean) = (Rng::new(seed, "tactics"), Arc::new(rules.clone()), tactics);
    for duel in 0..duels {
        let strays = STRAYS.map(|stray| if rng.chance(50) { stray } else { -stray });
        let moved = |share: f32| std::array::from_fn(|weight| tactics[weight] + share * strays[weight]);
        let [one, other] = [1.0, -1.0].map(|way| Network::from_bytes(&with(moved(way))));
        if let Some(winner) = winner([&one?, &other?], &rules, width, seed.wrapping_add(duel)) {
            tactics = moved([PULL, -PULL][winner]);
        }
        // The result is the mean of about the last quarter.
        let share = (4.0 / duels as f32).min(1.0);
        mean = std::array::from_fn(|weight| mean[weight] + share * (tactics[weight] - mean[weight]));
        if (duel + 1) % 500 == 0 {
            println!("{} duels: {tactics:.0?}", duel + 1);
        }
    }
    Some(with(mean))
}

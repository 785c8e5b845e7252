//! Irregularity that is the same every time.

use crate::shape::ramp;

/// A number from 0 to 1 that looks random and is always the same.
pub(super) fn chance(a: i32, b: i32) -> f32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth hills from 0 to 1, about one a unit.
pub(super) fn wave(x: f32, seed: i32) -> f32 {
    let x = x + 1000.0;
    let (from, to) = (chance(x as i32, seed), chance((x as i32).wrapping_add(1), seed));
    from + (to - from) * ramp(0.0, 1.0, x - x as i32 as f32)
}

/// Like [`wave`], with sharp tops.
pub(super) fn crag(x: f32, seed: i32) -> f32 {
    1.0 - (2.0 * wave(x, seed) - 1.0).abs()
}

/// The numbers from 0 to 1 that belong to one thing of many.
#[derive(Clone, Copy)]
pub(super) struct Dice {
    pub thing: i32,
    pub seed: i32,
}

impl Dice {
    /// The number of this index, stretched over a range.
    pub fn roll(self, index: i32, least: f32, most: f32) -> f32 {
        least + (most - least) * chance(self.thing, self.seed * 64 + index)
    }

    pub fn pick<T: Copy>(self, choices: &[T]) -> T {
        choices[self.thing.rem_euclid(choices.len() as i32) as usize]
    }
}

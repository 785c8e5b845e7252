use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng as _, SeedableRng},
};
use serde::{Deserialize, Serialize};

/// A seeded generator whose output is fixed for good.
///
/// Sampling is written here over raw 32-bit words, so no dependency upgrade can change a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The stream for one purpose in the match with this seed. It does not depend on the seat, so
    /// boards get the same pieces and swapping seats mirrors a match.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let mut key = [0; 32];
        let (number, name) = key.split_at_mut(8);
        number.copy_from_slice(&seed.to_le_bytes());
        for (index, byte) in purpose.bytes().enumerate() {
            let slot = &mut name[index % name.len()];
            *slot = slot.rotate_left(3) ^ byte;
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The next 32 bits.
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A uniform number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        let bound = bound.max(1);
        let unbiased = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.next_u32();
            if word < unbiased {
                return word % bound;
            }
        }
    }

    /// True `percent` times in 100.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

//! Numbers that nobody can guess. The standard library's random keys are the same on every visit to a page.

use std::hash::{Hash, Hasher};

pub(crate) fn random() -> u64 {
    getrandom::u64().expect("every system that runs the game has random numbers")
}

/// Makes cookies: the same for the same thing, and impossible to foresee without it.
pub(crate) struct Salt([u64; 2]);

impl Salt {
    pub fn draw() -> Self {
        Self([random(), random()])
    }

    pub fn cookie(&self, of: impl Hash) -> u64 {
        let mut hasher = Blake3::default();
        (self.0, of).hash(&mut hasher);
        hasher.finish()
    }
}

#[derive(Default)]
pub(super) struct Blake3(blake3::Hasher);

impl Hasher for Blake3 {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        let mut hash = [0; 8];
        self.0.finalize_xof().fill(&mut hash);
        u64::from_le_bytes(hash)
    }
}

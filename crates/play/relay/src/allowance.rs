//! How often either end lets something happen.

use std::time::Duration;

/// So many at once, and then one every so often.
#[derive(Clone, Copy)]
pub struct Rate {
    /// How many at once.
    pub burst: u32,
    /// How long each takes to earn back.
    pub every: Duration,
}

/// What is left of a [`Rate`]. It is given the time, so that tests need not wait.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    whole_at: Duration,
}

impl Allowance {
    /// Whether none is left.
    pub fn is_spent(self, rate: Rate, now: Duration) -> bool {
        self.whole_at + rate.every > now + rate.every * rate.burst
    }

    /// Whether all have been earned back.
    pub fn is_whole(self, now: Duration) -> bool {
        self.whole_at <= now
    }

    /// Uses one, if there is one left.
    pub fn spend(&mut self, rate: Rate, now: Duration) -> bool {
        let allowed = !self.is_spent(rate, now);
        if allowed {
            self.whole_at = self.whole_at.max(now) + rate.every;
        }
        allowed
    }
}

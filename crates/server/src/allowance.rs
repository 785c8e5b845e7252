use std::time::Duration;

/// So many at once, and then one every so often.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub burst: u32,
    pub every: Duration,
}

/// What is left of a [`Rate`]. It is given the time, so that tests need not wait.
#[derive(Clone, Copy, Default)]
pub(crate) struct Allowance {
    whole_at: Duration,
}

impl Allowance {
    pub fn is_spent(self, rate: Rate, now: Duration) -> bool {
        self.whole_at + rate.every > now + rate.every * rate.burst
    }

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

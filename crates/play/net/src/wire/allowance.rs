use std::time::Duration;

/// Lets something happen a few times at once, and after that at a steady rate.
#[derive(Default)]
pub(crate) struct Allowance {
    /// When all that has been spent is earned back.
    full_at: Duration,
}

impl Allowance {
    /// Spends one, if there is one. One is earned in each `interval`, up to `burst`.
    pub fn take(&mut self, burst: u32, interval: Duration, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + interval;
        let has_one = full_at <= now + interval * burst;
        if has_one {
            self.full_at = full_at;
        }
        has_one
    }
}

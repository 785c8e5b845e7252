use std::{collections::HashMap, sync::Mutex, time::Duration};

use chainfall_platform::{clock::Stopwatch, work::lock};

use crate::address::Address;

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

/// An [`Allowance`] for each address.
pub(crate) struct Rations {
    rate: Rate,
    each: Mutex<HashMap<Address, Allowance>>,
    clock: Stopwatch,
}

impl Rations {
    pub fn new(rate: Rate) -> Self {
        Self { rate, each: Mutex::default(), clock: Stopwatch::start() }
    }

    /// Uses one of the address's, if it has one left.
    pub fn take(&self, address: Address) -> bool {
        let (mut each, now) = (lock(&self.each), self.clock.elapsed());
        // Before the map would grow, it forgets those who owe nothing.
        if each.len() == each.capacity() {
            each.retain(|_, left| !left.is_whole(now));
        }
        each.entry(address).or_default().spend(self.rate, now)
    }
}

use std::{collections::HashMap, sync::Mutex};

use chainfall_platform::{clock::Stopwatch, work::lock};
use chainfall_relay::{Allowance, Rate};

use crate::address::Address;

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

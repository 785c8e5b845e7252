//! Decides when to close a stream and open another.

use std::time::Duration;

use super::period::{Health, Period};

/// The time between two looks at the stream.
pub(super) const LOOK_INTERVAL: Duration = Duration::from_millis(100);
/// Looks between two tries at a device that does not open.
const RETRY_LOOKS: u32 = 10;
/// A stream that takes nothing for so long is dead. Wireless speakers need a second or two to wake.
const STALLED_LOOKS: u32 = 30;

/// The system's sound devices.
pub(super) trait Devices {
    type Id: PartialEq;
    /// It plays until it is dropped.
    type Stream;

    fn default_id(&mut self) -> Option<Self::Id>;
    /// Opens the default device.
    fn open(&mut self, period: u32) -> Option<Self::Stream>;
    fn health(&mut self, stream: &Self::Stream) -> Health;
}

/// Keeps a stream open on whichever device is the default.
pub(super) struct Keeper<D: Devices> {
    devices: D,
    device: Option<D::Id>,
    stream: Option<D::Stream>,
    period: Period,
    idle_looks: u32,
    looks_to_retry: u32,
}

impl<D: Devices> Keeper<D> {
    pub(super) fn new(devices: D) -> Self {
        let period = Period::default();
        Self { devices, device: None, stream: None, period, idle_looks: 0, looks_to_retry: 0 }
    }

    /// Closes a stream or opens one, never both, as a device may allow only one at a time.
    pub(super) fn look(&mut self) {
        let default = self.devices.default_id();
        if default != self.device {
            (self.device, self.period, self.looks_to_retry) = (default, Period::default(), 0);
            if self.stream.take().is_some() {
                return;
            }
        }
        match self.stream.as_ref().map(|stream| self.devices.health(stream)) {
            Some(health) => self.judge(health),
            None if self.looks_to_retry > 0 => self.looks_to_retry -= 1,
            None => {
                self.stream = self.devices.open(self.period.frames);
                self.idle_looks = 0;
                self.looks_to_retry = if self.stream.is_some() { 0 } else { RETRY_LOOKS };
            }
        }
    }

    fn judge(&mut self, health: Health) {
        self.idle_looks = if health == Health::Idle { self.idle_looks + 1 } else { 0 };
        let dead = health == Health::Broken || self.idle_looks >= STALLED_LOOKS;
        if self.period.adapt(health) || dead {
            self.stream = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Pretend {
        default: Option<&'static str>,
        health: Health,
        tries: usize,
    }

    impl Devices for Pretend {
        type Id = &'static str;
        type Stream = (&'static str, u32);

        fn default_id(&mut self) -> Option<Self::Id> {
            self.default
        }

        fn open(&mut self, period: u32) -> Option<Self::Stream> {
            self.tries += 1;
            Some((self.default?, period))
        }

        fn health(&mut self, _: &Self::Stream) -> Health {
            self.health
        }
    }

    fn playing() -> Keeper<Pretend> {
        let mut keeper =
            Keeper::new(Pretend { default: Some("speakers"), health: Health::Playing, tries: 0 });
        assert_eq!(after(&mut keeper, 1, Health::Playing), Some(("speakers", 128)));
        keeper
    }

    fn after(keeper: &mut Keeper<Pretend>, looks: u32, health: Health) -> Option<(&'static str, u32)> {
        keeper.devices.health = health;
        (0..looks).for_each(|_| keeper.look());
        keeper.stream
    }

    #[test]
    fn it_follows_the_default_device_even_through_a_time_with_none() {
        let mut keeper = playing();
        keeper.devices.default = Some("headphones");
        assert_eq!(after(&mut keeper, 2, Health::Playing), Some(("headphones", 128)));
        keeper.devices.default = None;
        assert_eq!(after(&mut keeper, 100, Health::Playing), None);
        assert_eq!(keeper.devices.tries, 2 + 9);
        keeper.devices.default = Some("speakers");
        assert_eq!(after(&mut keeper, 1, Health::Playing), Some(("speakers", 128)));
    }

    #[test]
    fn a_broken_or_stalled_stream_is_replaced() {
        for (looks, health, period) in [(1, Health::Broken, 128), (STALLED_LOOKS, Health::Idle, 256)] {
            let mut keeper = playing();
            assert!(after(&mut keeper, looks - 1, health).is_some());
            assert_eq!(after(&mut keeper, 1, health), None);
            assert_eq!(after(&mut keeper, 1, Health::Playing), Some(("speakers", period)));
        }
    }

    #[test]
    fn a_longer_period_holds_only_for_the_device_that_needed_it() {
        let mut keeper = playing();
        assert_eq!(after(&mut keeper, 7, Health::Glitched), Some(("speakers", 256)));
        keeper.devices.default = Some("headphones");
        assert_eq!(after(&mut keeper, 2, Health::Playing), Some(("headphones", 128)));
    }
}

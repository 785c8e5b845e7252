//! How long a round has stood still, and whose fault that is.

use std::time::Duration;

use chainfall_rules::TICKS_PER_SECOND;

use super::Departure;
use crate::wire::Tempo;

/// How much longer, once in each wait, if a broken link shows life again. Otherwise both would give up
/// on each other while it was being mended.
const GRACE: Duration = Duration::from_secs(2);

/// The time since a tick was last confirmed.
pub(crate) struct Wait {
    pub since: Duration,
    /// How much of it this machine has spent with no connection.
    pub deaf: Duration,
    pub has_grace: bool,
    tempo: &'static Tempo,
    is_refereed: bool,
}

impl Wait {
    pub(super) fn new(tempo: &'static Tempo, is_refereed: bool, now: Duration) -> Self {
        Self { since: now, deaf: Duration::ZERO, has_grace: false, tempo, is_refereed }
    }

    pub(super) fn restart(&mut self, now: Duration) {
        *self = Self::new(self.tempo, self.is_refereed, now);
    }

    /// Whether it has been long, and mostly for want of a connection at this end.
    pub(super) fn is_our_fault(&self) -> bool {
        self.deaf * 2 > self.tempo.patience
    }

    /// Who is to blame, once it has been too long.
    pub(super) fn blame(&self, now: Duration) -> Option<Departure> {
        let Tempo { patience, silence, .. } = *self.tempo;
        let of_two = if self.has_grace { patience + GRACE } else { patience };
        // Where the host says who has dropped out, this only ends a round whose host does not.
        let (for_us, for_them) =
            if self.is_refereed { (silence, silence + patience + GRACE) } else { (of_two, of_two) };
        if self.is_our_fault() {
            (now > self.since + for_us).then_some(Departure::WeWereSilent)
        } else {
            (now > self.since + self.deaf + for_them).then_some(Departure::PeerSilent)
        }
    }
}

/// A player's ticks. Waiting is timed, since a machine may try a stalled tick many times over.
#[derive(Default)]
pub(super) struct Tally {
    pub played: u32,
    pub stalled: Duration,
}

impl Tally {
    /// The ticks spent waiting, and all of them.
    pub fn waits(&self) -> (u32, u32) {
        let waited = (self.stalled.as_secs_f64() * f64::from(TICKS_PER_SECOND)).round() as u32;
        (waited, waited.saturating_add(self.played))
    }
}

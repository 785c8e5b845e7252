//! How often things are sent and how long they are waited for, on each kind of transport.

use std::time::Duration;

use chainfall_relay::{GUEST_RETURNS_WITHIN, HOST_RETURNS_WITHIN};

use super::{Allowance, Rate};
use crate::transport::Carrier;

pub(crate) struct Tempo {
    pub is_stream: bool,
    /// Between two signs of life.
    pub beat: Duration,
    /// A document or a remark that has not been acknowledged goes again after this.
    pub repeat: Duration,
    /// How long a message that can wait does so, for a datagram that is going anyway.
    pub ride: Duration,
    /// The least time between two datagrams that only acknowledge ticks.
    pub answer: Duration,
    pub knock: Duration,
    pub inputs: Rhythm,
    pub feed: Rhythm,
    /// Too long a silence to be chance.
    pub out_of_touch: Duration,
    /// How long a round may go without a newly confirmed tick. Counting ticks and not datagrams also
    /// catches a peer that keeps talking but stops playing.
    pub patience: Duration,
    /// After this a link is given up.
    pub silence: Duration,
    /// The same for a host between rounds.
    pub host_away: Duration,
    /// For how long a guest knocks with no answer.
    pub knocking: Duration,
}

/// The timing of a [`Flow`](super::Flow).
#[derive(Clone, Copy)]
pub(crate) struct Rhythm {
    /// Whether a datagram leaves out what an earlier one has carried.
    pub sends_once: bool,
    /// New ticks wait until this long after the last datagram, or until there are `batch` of them.
    pub linger: Duration,
    pub batch: u32,
    /// What has not been acknowledged goes again after this.
    pub again: Duration,
}

const fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

impl Tempo {
    /// Any datagram may be lost, so there is one for each tick, and it repeats the earlier ones.
    const DATAGRAMS: Self = Self {
        is_stream: false,
        beat: millis(100),
        repeat: millis(100),
        ride: millis(25),
        answer: millis(45),
        knock: millis(200),
        inputs: Rhythm { sends_once: false, linger: millis(12), batch: 2, again: millis(22) },
        feed: Rhythm { sends_once: false, linger: millis(30), batch: 8, again: millis(60) },
        out_of_touch: millis(1000),
        patience: millis(4000),
        // Long enough for a window to open.
        silence: millis(10_000),
        host_away: millis(10_000),
        knocking: millis(8000),
    };

    /// Only a lost connection or a busy server loses anything, and the limits outlast a reconnection.
    const STREAM: Self = Self {
        is_stream: true,
        beat: millis(500),
        repeat: millis(500),
        ride: millis(70),
        answer: millis(240),
        knock: millis(500),
        inputs: Rhythm { sends_once: true, linger: millis(45), batch: 8, again: millis(600) },
        feed: Rhythm { sends_once: true, linger: millis(95), batch: 60, again: millis(600) },
        out_of_touch: chainfall_relay::SILENCE,
        patience: GUEST_RETURNS_WITHIN,
        silence: GUEST_RETURNS_WITHIN.saturating_add(Self::MARGIN),
        host_away: HOST_RETURNS_WITHIN.saturating_add(Self::MARGIN),
        knocking: HOST_RETURNS_WITHIN.saturating_add(Self::MARGIN),
    };

    /// For the server to notice that a socket has gone, and for the next one to be heard.
    const MARGIN: Duration = chainfall_relay::SILENCE.saturating_add(millis(2000));

    /// Whether one more datagram may go now. A server puts out whoever sends too many, as a round that runs
    /// faster than real time would, or a host who answered every question.
    pub fn may_send(&self, allowance: &mut Allowance, now: Duration) -> bool {
        !self.is_stream || allowance.spend(Rate { burst: 64, every: millis(5) }, now)
    }

    pub fn of(transport: &Carrier) -> &'static Self {
        if transport.is_stream() { &Self::STREAM } else { &Self::DATAGRAMS }
    }
}

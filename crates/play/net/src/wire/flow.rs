//! When to send the ticks of a growing list, and from where.

use std::{ops::Range, time::Duration};

use super::Rhythm;

/// With this many unacknowledged, the receiver has gone or has no room, and more would be wasted.
const MAX_IN_FLIGHT: u32 = 300;

#[derive(Clone, Copy, Default)]
pub(crate) struct Flow {
    acknowledged: u32,
    sent: u32,
    sent_at: Duration,
    /// Since when an acknowledgement has been awaited.
    stuck_since: Duration,
}

impl Flow {
    /// Takes how many ticks the receiver is known to have, and gives the first to send.
    pub fn start(&mut self, acknowledged: u32, rhythm: Rhythm, now: Duration) -> u32 {
        if acknowledged > self.acknowledged || acknowledged >= self.sent {
            self.stuck_since = now;
        }
        self.acknowledged = acknowledged;
        // One who has acknowledged nothing may not have begun the round, and drops what comes.
        let goes_on = rhythm.sends_once && acknowledged > 0 && !self.is_overdue(rhythm, now);
        if goes_on { self.sent.max(acknowledged) } else { acknowledged }
    }

    /// The ticks before `end` that have yet to be sent.
    pub fn fresh(&self, end: u32) -> Range<u32> {
        let has_room = self.sent < self.acknowledged.saturating_add(MAX_IN_FLIGHT);
        if has_room { self.sent.max(self.acknowledged)..end } else { 0..0 }
    }

    /// Whether the ticks before `end` are to go now, even if none of them is urgent.
    pub fn is_due(&self, end: u32, rhythm: Rhythm, now: Duration) -> bool {
        let least = if now >= self.sent_at + rhythm.linger { 1 } else { rhythm.batch };
        self.fresh(end).len() >= least as usize || self.is_overdue(rhythm, now)
    }

    pub fn note_sent(&mut self, end: u32, rhythm: Rhythm, now: Duration) {
        if self.is_overdue(rhythm, now) {
            self.stuck_since = now;
        }
        (self.sent, self.sent_at) = (end, now);
    }

    fn is_overdue(&self, rhythm: Rhythm, now: Duration) -> bool {
        let since = if rhythm.sends_once { self.stuck_since } else { self.sent_at };
        self.acknowledged < self.sent && now >= since + rhythm.again
    }
}

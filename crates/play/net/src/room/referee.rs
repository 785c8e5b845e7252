//! Among three or four, the host says who has dropped out. It needs no world for that, so the round
//! goes on while the host's own window stands still.

use std::time::Duration;

use super::member::Member;
use crate::rollback::{Forfeit, Tapes};

#[derive(Default)]
pub(super) struct Referee {
    whole_ticks: u32,
    progressed_at: Duration,
    /// When the host last heard from nobody at all.
    pub deaf_at: Duration,
}

impl Referee {
    pub fn new(now: Duration) -> Self {
        Self { whole_ticks: 0, progressed_at: now, deaf_at: now }
    }

    /// Closes the tapes of those who have been silent, or have held the round up, for too long.
    pub fn review(&mut self, tapes: &mut Tapes, members: &[Member], patience: Duration, now: Duration) {
        // If several go quiet at once and nobody is left, the fault is most likely at this end.
        if members.len() > 1 && members.iter().all(|member| !member.link.is_in_touch(now)) {
            self.deaf_at = now;
        }
        if tapes.whole_ticks() > self.whole_ticks {
            (self.whole_ticks, self.progressed_at) = (tapes.whole_ticks(), now);
        }
        if now <= self.deaf_at + patience {
            return;
        }
        let silent = members.iter().filter(|member| member.link.silence(now) > patience);
        let late = tapes.laggards().filter(|_| now > self.progressed_at + patience);
        for seat in silent.filter_map(|member| member.seat).chain(late).collect::<Vec<_>>() {
            tapes[seat].push(Forfeit::ConnectionLost.into());
        }
    }
}

//! One player of a rated match, as the server knows them.

use std::time::Duration;

use crate::{PeerId, room::member::Member};

/// The longest that a player's ticks may take on average, which is two thirds of full speed.
const SLOWEST_TICK: Duration = Duration::from_millis(25);

pub(super) struct Chair {
    pub peer: PeerId,
    /// From their knock until they go.
    pub member: Option<Member>,
    pub has_gone: bool,
    ticks: u32,
    delay: Duration,
}

impl Chair {
    pub fn new(peer: PeerId) -> Self {
        Self { peer, member: None, has_gone: false, ticks: 0, delay: Duration::ZERO }
    }

    pub fn vacate(&mut self) {
        (self.member, self.has_gone) = (None, true);
    }

    pub fn begin_round(&mut self) {
        (self.ticks, self.delay) = (0, Duration::ZERO);
        self.member.iter_mut().for_each(Member::begin_round);
    }

    /// Takes the length of their tape and the time for which the round has just waited for it, and gives how
    /// much of all such time they have not made up. So sending a tick now and then holds nobody hostage.
    pub fn note_pace(&mut self, ticks: u32, awaited: Duration) -> Duration {
        let played = ticks.saturating_sub(std::mem::replace(&mut self.ticks, ticks));
        self.delay = (self.delay + awaited).saturating_sub(SLOWEST_TICK * played);
        self.delay
    }

    /// Whether they have made any claim about this round. It says only that they will send no more.
    pub fn has_stopped(&self, round: u32) -> bool {
        let wish = self.member.as_ref().and_then(|member| member.wish.as_ref());
        wish.and_then(|wish| wish.report.as_ref()).is_some_and(|report| report.round == round)
    }
}

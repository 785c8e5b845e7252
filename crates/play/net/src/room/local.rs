use std::time::Duration;

use chainfall_core::MAX_SEATS;
use chainfall_relay::{Fault, Refusal};
use serde::Serialize;

use super::{Entrant, agreement::Agreement};
use crate::{
    News, Peer, Problem, Transport,
    rollback::Message,
    round::{Departure, Duel, OnlineRound},
    transport::{Carrier, carrier},
    wire::{Farewell, Link, MAX_REMARKS, Remark, Tempo},
};

/// Apart from what is said.
const MAX_NEWS: usize = 8;

/// What this machine keeps, whether it is the host or not.
pub(super) struct Local {
    pub transport: Box<Carrier>,
    pub tempo: &'static Tempo,
    /// Whether the transport has ever been connected.
    pub was_connected: bool,
    listened_at: Duration,
    pub entrant: Entrant,
    pub headless: bool,
    /// Whether no frames are running, so that no round can be played.
    pub is_away: bool,
    /// The offer that this player has accepted.
    pub ready_for: Option<u32>,
    pub agreement: Option<Agreement>,
    /// The round in play, or else the last one.
    pub round: Option<OnlineRound>,
    pub news: Vec<News>,
    pub problem: Option<Problem>,
}

impl Local {
    pub fn new<P: Peer>(transport: impl Transport<P>, entrant: Entrant) -> Self {
        let transport = carrier(transport);
        Self {
            tempo: Tempo::of(&*transport),
            was_connected: false,
            listened_at: transport.now(),
            transport,
            entrant,
            headless: false,
            is_away: false,
            ready_for: None,
            agreement: None,
            round: None,
            news: Vec::new(),
            problem: None,
        }
    }

    pub fn now(&self) -> Duration {
        self.transport.now()
    }

    /// The offer that the others are told this player is ready for.
    pub fn available_for(&self) -> Option<u32> {
        self.ready_for.filter(|_| !self.is_away)
    }

    pub fn tell(&mut self, news: News) {
        let is_said = |news: &News| matches!(news, News::Said { .. });
        let alike = self.news.iter().filter(|earlier| is_said(earlier) == is_said(&news)).count();
        if alike < if is_said(&news) { MAX_REMARKS } else { MAX_NEWS } {
            self.news.push(news);
        }
    }

    pub fn tell_remark(&mut self, Remark { name, seat, saying }: Remark) {
        let seat = seat.map(usize::from);
        if seat.is_none_or(|seat| seat < MAX_SEATS) {
            self.tell(News::Said { name, seat, saying });
        }
    }

    /// The time since the last call, if a stream could bring nothing in it: there was no connection, or the
    /// whole program was suspended, as a phone does to a page.
    pub fn take_deafness(&mut self) -> Option<Duration> {
        let (now, is_connected) = (self.now(), self.transport.is_connected());
        let gap = now.saturating_sub(std::mem::replace(&mut self.listened_at, now));
        self.was_connected |= is_connected;
        (self.tempo.is_stream && (!is_connected || gap > self.tempo.out_of_touch)).then_some(gap)
    }

    /// Closes the room, unless something else has, because the transport has failed for good.
    pub fn suffer(&mut self, fault: Fault) {
        let (departure, problem) = match fault {
            Fault::Refused(Refusal::Removed) => (Departure::WeLeft, Problem::Removed),
            Fault::Refused(Refusal::RoomClosed) => (Departure::PeerLeft, Problem::Server(fault)),
            Fault::Refused(Refusal::Misbehaved) => (Departure::WeWereSilent, Problem::Server(fault)),
            _ => (Departure::ServerGone, Problem::Server(fault)),
        };
        self.cut_off(departure);
        self.problem.get_or_insert(problem);
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let Some(OnlineRound::Duel(duel)) = &self.round { Some(duel) } else { None }
    }

    pub fn duel_mut(&mut self) -> Option<&mut Duel> {
        if let Some(OnlineRound::Duel(duel)) = &mut self.round { Some(duel) } else { None }
    }

    pub fn hear_rollback(&mut self, round: u32, from: usize, message: Message) {
        if let Some(duel) = self.duel_mut() {
            duel.hear(round, from, message);
        }
    }

    /// Something has come in another player's name over `link`, from whatever address.
    pub fn note_sign_of_life<Own: Clone + PartialEq + Serialize>(&mut self, link: &Link<Own>) {
        if !link.is_in_touch(self.now())
            && let Some(duel) = self.duel_mut()
        {
            duel.wait.has_grace = true;
        }
    }

    /// What GGRS has to say to each other seat, with the number of the round.
    pub fn take_rollback(&mut self) -> Vec<(u32, usize, Message)> {
        self.duel_mut().map_or(Vec::new(), Duel::take_outgoing)
    }

    pub fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.verdict().is_none())
    }

    /// Ends the round, if one is on, for want of the other side.
    pub fn cut_off(&mut self, departure: Departure) {
        if let Some(round) = self.round.as_mut().filter(|round| round.verdict().is_none()) {
            round.cut_off(departure);
        }
    }

    /// What to say to the other player, once, if the round has ended for want of them or of us. While
    /// the two are `in_touch`, an absence costs the round but not the room; among more, it never does.
    pub fn take_parting(&mut self, in_touch: bool) -> Option<Farewell> {
        let duel = self.duel_mut().filter(|duel| duel.verdict.is_some() && !duel.is_refereed())?;
        let stays = in_touch && duel.is_lost_by_absence();
        let departure = duel.departure.take().filter(|_| !stays)?;
        Some(if departure == Departure::PeerSilent { Farewell::Dropped } else { Farewell::Left })
    }
}

impl From<&Farewell> for Problem {
    fn from(hosts: &Farewell) -> Self {
        match hosts {
            Farewell::Dropped => Self::ConnectionLost,
            Farewell::Removed => Self::Removed,
            Farewell::Left | Farewell::Mismatch(_) => Self::HostLeft,
        }
    }
}

impl From<&Farewell> for Departure {
    fn from(heard: &Farewell) -> Self {
        if matches!(heard, Farewell::Dropped) { Self::WeWereSilent } else { Self::PeerLeft }
    }
}

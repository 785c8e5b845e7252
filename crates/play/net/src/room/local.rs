use std::time::Duration;

use serde::Serialize;

use super::{Entrant, agreement::Agreement};
use crate::{
    News, Peer, Problem, Transport,
    rollback::Message,
    round::{Departure, Duel, OnlineRound},
    transport::{Carrier, carrier},
    wire::{Farewell, Link},
};

const MAX_NEWS: usize = 8;

/// What this machine keeps, whether it is the host or not.
pub(super) struct Local {
    pub transport: Box<Carrier>,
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
        Self {
            transport: carrier(transport),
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
        if self.news.len() < MAX_NEWS {
            self.news.push(news);
        }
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
            duel.give_grace();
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
        let duel = self.duel_mut().filter(|duel| duel.verdict.is_some() && !duel.is_party())?;
        let stays = in_touch && duel.is_lost_by_absence();
        let departure = duel.departure.take().filter(|_| !stays)?;
        Some(if departure == Departure::PeerSilent { Farewell::Dropped } else { Farewell::Left })
    }
}

impl From<&Farewell> for Problem {
    fn from(hosts: &Farewell) -> Self {
        if matches!(hosts, Farewell::Dropped) { Self::ConnectionLost } else { Self::HostLeft }
    }
}

impl From<&Farewell> for Departure {
    fn from(heard: &Farewell) -> Self {
        if matches!(heard, Farewell::Dropped) { Self::WeWereSilent } else { Self::PeerLeft }
    }
}

//! The host decides everything about the lobby, and tells the others.

use std::{net::SocketAddr, time::Duration};

use chainfall_core::{Catalog, MatchRequest, MatchSetup, SavedSetup, SetupError};

use super::{
    Contender, Hosting, Lobby, MAX_FIRST_TO, Name, Profile,
    agreement::{Agreement, draw_up},
    documents::{MAX_SPECTATORS, RoomState, Wish},
    door::Door,
    local::Local,
    member::Member,
};
use crate::{
    News, Problem, Verdict,
    problem::printable,
    round::{Departure, Duel, OnlineRound},
    wire::{Body, Content, Farewell, Link, Packet, Refusal, SILENCE},
};

/// Over a link this quick, waiting for every input costs no speed.
const LOCKSTEP_PING: Duration = Duration::from_millis(20);
const PINGS_TO_BE_SURE: u32 = 10;

pub(super) struct Host {
    pub state: RoomState,
    pub request: MatchRequest,
    members: Vec<Member>,
    door: Door,
}

impl Host {
    pub fn new(catalog: &Catalog, hosting: Hosting, profile: Profile) -> Result<Self, SetupError> {
        let Hosting { request, first_to, code } = hosting;
        let lobby = Lobby {
            players: vec![Contender { profile, ready: false, wins: 0 }],
            spectators: Vec::new(),
            rule_set: rule_set_name(&request),
            first_to: first_to.clamp(1, MAX_FIRST_TO),
        };
        let terms = draw_up(catalog, &request)?;
        let state =
            RoomState { lobby, terms, offer: 0, round: 0, playing: false, lockstep: false, report: None };
        Ok(Self { state, request, members: Vec::new(), door: Door::new(code) })
    }

    /// Starts a new match on `terms`, which were drawn up from `request`.
    pub fn offer(&mut self, terms: SavedSetup, request: MatchRequest, first_to: u32) {
        (self.state.terms, self.state.offer) = (terms, self.state.offer + 1);
        self.state.lobby.rule_set = rule_set_name(&request);
        self.state.lobby.first_to = first_to.clamp(1, MAX_FIRST_TO);
        self.request = request;
        self.reset_wins();
    }

    pub fn guest(&self) -> Option<&Member> {
        self.members.iter().find(|member| !member.watches)
    }

    pub fn receive(&mut self, local: &mut Local, packet: Packet, from: SocketAddr) {
        let token = packet.token;
        let sender =
            self.members.iter().position(|member| (member.link.address, member.link.token) == (from, token));
        match (sender, packet.content) {
            (Some(index), Content::Body(body)) => self.hear(local, index, body),
            (Some(_), Content::Foreign { .. }) => {}
            (None, content) => {
                let spectators = self.members.iter().filter(|member| member.watches).count();
                let (playing, has_guest) = (self.state.playing, spectators < self.members.len());
                let no_room = |watch| match watch {
                    true if spectators >= MAX_SPECTATORS => Some(Refusal::Full),
                    true => playing.then_some(Refusal::Busy),
                    false => (has_guest || playing).then_some(Refusal::Full),
                };
                if let Some(knock) = self.door.answer(local, Packet { token, content }, from, no_room) {
                    self.members.push(Member::new(Link::new(from, token, local.now()), knock.watch));
                }
            }
        }
    }

    fn hear(&mut self, local: &mut Local, index: usize, body: Body) {
        let member = &mut self.members[index];
        if let Some(Ok(wish)) = member.link.hear::<Wish>(&mut *local.transport, &body) {
            if member.wish.is_none() {
                local.tell(News::Joined(wish.profile.name.clone()));
            }
            if let Some(duel) = local.duel_mut().filter(|_| !member.watches) {
                duel.hear_report(wish.report.as_ref());
            }
            member.wish = Some(wish);
        }
        match body {
            Body::Rollback { round, message } if !member.watches => local.hear_rollback(round, message),
            Body::Watched { round, ticks } if round == self.state.round => {
                member.watched = member.watched.map(|known| known.max(ticks as usize));
            }
            Body::Bye(farewell) => {
                self.remove(local, index, (&farewell).into());
                if let Farewell::Mismatch(text) = farewell {
                    local.tell(News::TurnedAway(Problem::Mismatch(printable(&text, 400))));
                }
            }
            _ => {}
        }
    }

    fn remove(&mut self, local: &mut Local, index: usize, departure: Departure) {
        let member = self.members.remove(index);
        self.door.remember(member.link.token);
        if let Some(wish) = member.wish {
            local.tell(News::Left(wish.profile.name));
        }
        if !member.watches {
            local.cut_off(departure);
            local.ready_for = None;
        }
    }

    /// Brings the lobby up to date, and says whether a round begins.
    pub fn review(&mut self, local: &mut Local, catalog: &Catalog) -> bool {
        let (now, parting) = (local.now(), local.take_parting());
        for index in (0..self.members.len()).rev() {
            let member = &self.members[index];
            let silence = (member.link.silence(now) > SILENCE).then_some(Farewell::Dropped);
            if let Some(farewell) = parting.clone().filter(|_| !member.watches).or(silence) {
                member.link.say_goodbye(&mut *local.transport, farewell);
                self.remove(local, index, Departure::PeerSilent);
            }
        }
        if self.state.playing {
            let Some(verdict) = local.round.as_ref().and_then(|round| round.verdict()) else { return false };
            self.end_round(verdict);
        }
        self.list_members(local);
        if !local.agreement.as_ref().is_some_and(|agreement| agreement.is_about(&self.state)) {
            local.agreement = Agreement::new(catalog, &self.state).ok();
        }
        let agreed = local.agreement.as_ref().is_some_and(|agreement| agreement.setup.is_ok())
            && self.state.lobby.players.iter().filter(|player| player.ready).count() == 2;
        let Some(lockstep) = self.wants_lockstep(local).filter(|_| agreed) else { return false };
        self.begin_round(lockstep);
        true
    }

    fn list_members(&mut self, local: &Local) {
        let wishes = |watches| {
            self.members
                .iter()
                .filter(move |member| member.watches == watches)
                .filter_map(|member| member.wish.as_ref())
        };
        let RoomState { lobby, offer, .. } = &mut self.state;
        let guest = wishes(false).next().map(|wish| (&wish.profile, wish.ready_for));
        // The score lasts only as long as both players stay.
        let wins: Vec<_> =
            lobby.players.iter().map(|player| player.wins).filter(|_| guest.is_some()).collect();
        let contender = |(seat, (profile, ready_for)): (usize, (&Profile, _))| Contender {
            profile: profile.clone(),
            ready: ready_for == Some(*offer),
            wins: wins.get(seat).copied().unwrap_or(0),
        };
        lobby.players = [(&local.entrant.profile, local.ready_for)]
            .into_iter()
            .chain(guest)
            .enumerate()
            .map(contender)
            .collect();
        lobby.spectators = wishes(true).map(|wish| wish.profile.name.clone()).collect();
    }

    /// Two CPUs close together need no prediction, and without it their game repeats exactly. `None`
    /// while it is too early to tell.
    fn wants_lockstep(&self, local: &Local) -> Option<bool> {
        let guest = self.guest()?;
        if !(local.headless && guest.wish.as_ref()?.headless) {
            return Some(false);
        }
        let quick = guest.link.ping.best? < LOCKSTEP_PING;
        (quick || guest.link.ping.samples >= PINGS_TO_BE_SURE).then_some(quick)
    }

    fn begin_round(&mut self, lockstep: bool) {
        if self.state.lobby.is_decided() {
            self.reset_wins();
        }
        let state = &mut self.state;
        (state.offer, state.round, state.playing, state.lockstep) =
            (state.offer + 1, state.round + 1, true, lockstep);
        state.lobby.players.iter_mut().for_each(|player| player.ready = false);
        self.members.iter_mut().for_each(|member| member.watched = member.watches.then_some(0));
    }

    fn end_round(&mut self, verdict: &Verdict) {
        if let Verdict::Decided(outcome) = verdict
            && let Some(winner) = outcome.winner
        {
            self.state.lobby.players[winner].wins += 1;
        }
        let seed = &mut self.state.terms.seed;
        *seed = if self.request.seed.is_some() { seed.wrapping_add(1) } else { MatchSetup::fresh_seed() };
        self.state.playing = false;
    }

    fn reset_wins(&mut self) {
        self.state.lobby.players.iter_mut().for_each(|player| player.wins = 0);
    }

    pub fn send(&mut self, local: &mut Local) {
        let rollback = local.take_rollback();
        self.state.report = local.duel().and_then(Duel::report);
        let (transport, confirmed) =
            (&mut *local.transport, local.round.as_ref().map_or(&[][..], OnlineRound::confirmed));
        for member in &mut self.members {
            member.link.keep_up(transport, &self.state);
            member.feed(transport, self.state.round, confirmed);
            rollback.iter().filter(|_| !member.watches).for_each(|body| member.link.send(transport, body));
        }
    }

    /// Whether everyone has heard all that there is to hear.
    pub fn is_in_step(&self, local: &Local) -> bool {
        let confirmed = local.round.as_ref().map_or(&[][..], OnlineRound::confirmed);
        self.members.iter().all(|member| member.link.is_in_step() && member.has_watched(confirmed))
    }

    pub fn say_goodbye(&self, local: &mut Local) {
        self.members.iter().for_each(|member| member.link.say_goodbye(&mut *local.transport, Farewell::Left));
    }
}

/// Without its folder, which is nobody else's business.
fn rule_set_name(request: &MatchRequest) -> Name {
    let stem = request.rule_set.as_deref().and_then(|path| path.file_stem());
    stem.map_or("classic".into(), |stem| stem.to_string_lossy().into_owned()).into()
}

//! The host decides everything about the lobby, and tells the others.

use std::time::Duration;

use chainfall_core::{Catalog, MatchRequest, MatchSetup, SavedSetup, SetupError};

use super::{
    Contender, Hosting, Lobby, MAX_FIRST_TO, Profile,
    agreement::{Agreement, draw_up},
    documents::{MAX_SPECTATORS, RoomState, Wish},
    door::Door,
    local::Local,
    member::Member,
};
use crate::{
    Name, News, PeerId, Problem, Verdict,
    name::printable,
    round::{Departure, Duel, OnlineRound},
    wire::{Body, Content, Farewell, Link, Packet, Refusal, SILENCE},
};

/// Over a link this quick, waiting for every input costs no speed.
const LOCKSTEP_PING: Duration = Duration::from_millis(20);
const PINGS_TO_BE_SURE: u32 = 10;
const OWN_SEAT: usize = 0;

pub(super) struct Host {
    pub state: RoomState,
    pub request: MatchRequest,
    members: Vec<Member>,
    door: Door,
}

impl Host {
    pub fn new(catalog: &Catalog, hosting: Hosting, profile: Profile) -> Result<Self, SetupError> {
        let Hosting { request, first_to, code, seats } = hosting;
        let lobby = Lobby {
            players: vec![Contender { profile, ready: false, wins: 0 }],
            spectators: Vec::new(),
            rule_set: rule_set_name(&request),
            first_to: first_to.clamp(1, MAX_FIRST_TO),
        };
        let terms = draw_up(catalog, &request, seats)?;
        let state = RoomState {
            lobby,
            terms,
            offer: 0,
            round: 0,
            playing: false,
            lockstep: false,
            reports: vec![None; seats],
            your_seat: None,
        };
        Ok(Self { state, request, members: Vec::new(), door: Door::new(code) })
    }

    /// Starts a new match on `terms`, which were drawn up from `request`.
    pub fn offer(&mut self, terms: SavedSetup, request: MatchRequest, first_to: u32) {
        self.state.terms = terms;
        self.state.offer += 1;
        self.state.lobby.rule_set = rule_set_name(&request);
        self.state.lobby.first_to = first_to.clamp(1, MAX_FIRST_TO);
        self.request = request;
        self.reset_wins();
    }

    pub fn guests(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.watches)
    }

    pub fn receive(&mut self, local: &mut Local, packet: Packet, from: PeerId) {
        let Some(index) =
            self.members.iter().position(|member| member.link.credentials.token == packet.token)
        else {
            return self.answer_stranger(local, packet, from);
        };
        let member = &mut self.members[index];
        if !member.watches {
            local.note_sign_of_life(&member.link);
        }
        match packet.content {
            // One who moves just as the door opens has no link yet, and can only knock again.
            Content::Body(Body::Knock(_)) if member.wish.is_none() && from != member.link.peer => {
                let admitted = self.door.answer(local, packet, from, |_| None);
                if admitted.is_some_and(|(_, credentials)| credentials == member.link.credentials) {
                    member.link.peer = from;
                }
            }
            Content::Body(body) if member.link.recognises(&mut *local.transport, &body, from) => {
                self.hear(local, index, body);
            }
            _ => {}
        }
    }

    fn answer_stranger(&mut self, local: &mut Local, packet: Packet, from: PeerId) {
        let spectators = self.members.iter().filter(|member| member.watches).count();
        let playing = self.state.playing;
        let is_full = 1 + self.guests().count() >= self.state.seats();
        let no_room = |watch| match watch {
            true if spectators >= MAX_SPECTATORS => Some(Refusal::Full),
            true => playing.then_some(Refusal::Busy),
            false => (is_full || playing).then_some(Refusal::Full),
        };
        if let Some((knock, credentials)) = self.door.answer(local, packet, from, no_room) {
            self.members.push(Member::new(Link::new(from, credentials, local.now()), knock.watch));
        }
    }

    fn hear(&mut self, local: &mut Local, index: usize, body: Body) {
        let member = &mut self.members[index];
        if let Some(Ok(wish)) = member.link.hear::<Wish>(&mut *local.transport, &body) {
            if member.wish.is_none() {
                local.tell(News::Joined(wish.profile.name.clone()));
            }
            if let (Some(duel), Some(seat), Some(report)) = (local.duel_mut(), member.seat, &wish.report) {
                duel.hear_report(seat, report);
            }
            member.wish = Some(wish);
        }
        match body {
            Body::Rollback { round, seat: to, message } if let Some(from) = member.seat => match to.into() {
                OWN_SEAT => local.hear_rollback(round, from, message),
                to if to != from => {
                    self.send_to(local, to, &Body::Rollback { round, seat: from as u8, message })
                }
                _ => {}
            },
            Body::Watched { round, ticks } if round == self.state.round => {
                member.watched = member.watched.map(|known| known.max(ticks as usize));
            }
            Body::Bye { farewell, .. } => {
                self.remove(local, index, (&farewell).into());
                if let Farewell::Mismatch(text) = farewell {
                    local.tell(News::TurnedAway(Problem::Mismatch(printable(&text, 400))));
                }
            }
            _ => {}
        }
    }

    fn send_to(&self, local: &mut Local, seat: usize, body: &Body) {
        if let Some(guest) = self.guests().find(|guest| guest.seat == Some(seat)) {
            guest.link.send(&mut *local.transport, body);
        }
    }

    fn remove(&mut self, local: &mut Local, index: usize, departure: Departure) {
        let member = self.members.remove(index);
        self.door.remember(member.link.credentials.token);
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
        let now = local.now();
        let parting = local.take_parting(self.guests().all(|guest| guest.link.is_in_touch(now)));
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
            && self.state.lobby.players.iter().filter(|player| player.ready).count() == self.state.seats();
        let Some(lockstep) = self.wants_lockstep(local).filter(|_| agreed) else { return false };
        self.begin_round(lockstep);
        true
    }

    fn list_members(&mut self, local: &Local) {
        let seated = self.members.iter_mut().filter(|member| !member.watches && member.wish.is_some());
        (OWN_SEAT + 1..).zip(seated).for_each(|(seat, guest)| guest.seat = Some(seat));
        let wishes = |watches| {
            self.members
                .iter()
                .filter(move |member| member.watches == watches)
                .filter_map(|member| member.wish.as_ref())
        };
        let RoomState { lobby, offer, .. } = &mut self.state;
        let guests = wishes(false).map(|wish| (&wish.profile, wish.ready_for));
        // The score lasts only as long as all the players stay.
        let all_stayed = 1 + wishes(false).count() >= lobby.players.len();
        let wins: Vec<_> = lobby.players.iter().map(|player| player.wins).filter(|_| all_stayed).collect();
        let contender = |(seat, (profile, ready_for)): (usize, (&Profile, _))| Contender {
            profile: profile.clone(),
            ready: ready_for == Some(*offer),
            wins: wins.get(seat).copied().unwrap_or(0),
        };
        lobby.players = [(&local.entrant.profile, local.available_for())]
            .into_iter()
            .chain(guests)
            .enumerate()
            .map(contender)
            .collect();
        lobby.spectators = wishes(true).map(|wish| wish.profile.name.clone()).collect();
    }

    /// CPUs close together need no prediction, and without it their game repeats exactly. `None`
    /// while it is too early to tell.
    fn wants_lockstep(&self, local: &Local) -> Option<bool> {
        if !(local.headless
            && self.guests().all(|guest| guest.wish.as_ref().is_some_and(|wish| wish.headless)))
        {
            return Some(false);
        }
        self.guests().try_fold(true, |all_quick, guest| {
            let quick = guest.link.ping.best? < LOCKSTEP_PING;
            (quick || guest.link.ping.samples >= PINGS_TO_BE_SURE).then_some(all_quick && quick)
        })
    }

    fn begin_round(&mut self, lockstep: bool) {
        if self.state.lobby.is_decided() {
            self.reset_wins();
        }
        let state = &mut self.state;
        state.offer += 1;
        state.round += 1;
        state.playing = true;
        state.lockstep = lockstep;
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
        for (round, to, message) in local.take_rollback() {
            self.send_to(local, to, &Body::Rollback { round, seat: OWN_SEAT as u8, message });
        }
        self.state.reports[OWN_SEAT] = local.duel().and_then(Duel::report);
        for (seat, wish) in self.members.iter().filter_map(|guest| guest.seat.zip(guest.wish.as_ref())) {
            self.state.reports[seat].clone_from(&wish.report);
        }
        let (transport, confirmed) =
            (&mut *local.transport, local.round.as_ref().map_or(&[][..], OnlineRound::confirmed));
        for member in &mut self.members {
            self.state.your_seat = member.seat;
            member.link.keep_up(transport, &self.state);
            member.feed(transport, self.state.round, confirmed);
        }
    }

    /// Whether everyone has heard all that there is to hear.
    pub fn is_in_step(&self, local: &Local) -> bool {
        let confirmed = local.round.as_ref().map_or(&[][..], OnlineRound::confirmed);
        self.members.iter().all(|member| member.link.is_in_step() && member.has_watched(confirmed))
    }

    pub fn say_goodbye(&mut self, local: &mut Local) {
        self.members
            .drain(..)
            .for_each(|member| member.link.say_goodbye(&mut *local.transport, Farewell::Left));
        self.door.say_goodbye(local);
    }
}

/// Without its folder, which is nobody else's business.
fn rule_set_name(request: &MatchRequest) -> Name {
    let stem = request.rule_set.as_deref().and_then(|path| path.file_stem());
    stem.map_or("classic".into(), |stem| stem.to_string_lossy().into_owned()).into()
}

//! The host decides everything about the lobby, and tells the others.

use std::time::Duration;

use chainfall_core::{Catalog, MatchRequest, MatchSetup, SavedSetup, SetupError};
use chainfall_relay::printable;

use super::{
    Contender, Hosting, Lineup, Lobby, MAX_FIRST_TO, Profile,
    agreement::{Agreement, draw_up},
    documents::{MAX_SPECTATORS, RoomState, Wish},
    door::Door,
    local::Local,
    member::Member,
    notice::Notice,
    referee::Referee,
    roster::{list_players, list_spectators},
};
use crate::{
    Name, News, PeerId, Problem, Verdict,
    round::{Departure, Duel, HOST_SEAT, OnlineRound, Report},
    wire::{Allowance, Body, Content, Farewell, Link, PINGS_TO_BE_SURE, Packet, Refusal},
};

/// Over a link this quick, waiting for every input costs no speed.
const LOCKSTEP_PING: Duration = Duration::from_millis(20);

pub(super) struct Host {
    pub state: RoomState,
    pub request: MatchRequest,
    pub members: Vec<Member>,
    pub notice: Notice,
    /// How much more the host's own player may say.
    pub voice: Allowance,
    door: Door,
    referee: Referee,
}

impl Host {
    pub fn new(catalog: &Catalog, hosting: Hosting, profile: Profile) -> Result<Self, SetupError> {
        let Hosting { request, first_to, code, lineup } = hosting;
        let lobby = Lobby {
            players: vec![Contender { profile, ready: false, wins: 0 }],
            spectators: Vec::new(),
            rule_set: rule_set_name(&request),
            first_to: first_to.clamp(1, MAX_FIRST_TO),
        };
        let terms = draw_up(catalog, &request, &lineup)?;
        let state = RoomState::new(lobby, terms);
        let (members, notice, voice, referee) = Default::default();
        Ok(Self { state, request, members, notice, voice, door: Door::new(code), referee })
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

    /// Changes the seats and teams. The score stands unless a player's team-mates change.
    pub fn arrange(&mut self, catalog: &Catalog, lineup: &Lineup) -> Result<(), SetupError> {
        let seats = draw_up(catalog, &self.request, lineup)?.seats;
        let present = self.state.lobby.players.len().max(1 + self.guests().count());
        if seats.len() < present {
            return Err(SetupError::Seat { number: present, problem: "it is taken".into() });
        }
        if !lineup.agrees_with(&Lineup::of(&self.state.terms.seats), present) {
            self.reset_wins();
        }
        self.state.terms.seats = seats;
        self.state.offer += 1;
        Ok(())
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
            true => (spectators >= MAX_SPECTATORS).then_some(Refusal::Full),
            false if is_full => Some(Refusal::Full),
            false => playing.then_some(Refusal::Busy),
        };
        if let Some((knock, credentials)) = self.door.answer(local, packet, from, no_room) {
            let mut member = Member::new(Link::new(from, credentials, &*local.transport), knock.watch);
            if playing {
                member.begin_round();
            }
            self.members.push(member);
        }
    }

    fn hear(&mut self, local: &mut Local, index: usize, body: Body) {
        let member = &mut self.members[index];
        if let Some(Ok(wish)) = member.link.hear::<Wish>(&body, local.now()) {
            if member.wish.is_none() {
                local.tell(News::Joined(wish.profile.name.clone()));
            }
            let wish = wish.trimmed();
            if let (Some(duel), Some(seat), Some(report)) = (local.duel_mut(), member.seat, &wish.report)
                && self.state.playing
            {
                pass_on(&mut self.state, duel, seat, report.clone());
            }
            member.wish = Some(wish);
        }
        match body {
            Body::Buttons { round, run, held } if round == self.state.round && !member.watches => {
                member.hear_held(held);
                if let (Some(duel), Some(seat)) = (local.duel_mut(), member.seat) {
                    duel.hear_buttons(seat, &run);
                }
            }
            Body::Rollback { round, seat: to, message } if let Some(from) = member.seat => match to.into() {
                HOST_SEAT => local.hear_rollback(round, from, message),
                to if to != from => {
                    self.send_to(local, to, &Body::Rollback { round, seat: from as u8, message })
                }
                _ => {}
            },
            Body::Watched { round, ticks } if round == self.state.round => {
                member.watched = member.watched.map(|known| known.max(ticks as usize));
            }
            Body::Remark { number, remark } => self.hear_remark(local, index, number, remark.saying),
            Body::Bye { farewell, .. } => {
                self.remove(local, index, Farewell::Dropped, (&farewell).into());
                if let Farewell::Mismatch(text) = farewell {
                    local.tell(News::TurnedAway(Problem::Mismatch(printable(&text, 400))));
                }
            }
            _ => {}
        }
    }

    fn send_to(&mut self, local: &Local, seat: usize, body: &Body) {
        if let Some(guest) = self.members.iter_mut().find(|member| member.seat == Some(seat)) {
            guest.link.offer(body, local.now());
        }
    }

    pub fn expel_player(&mut self, local: &mut Local, seat: usize) {
        if let Some(index) = self.members.iter().position(|member| member.seat == Some(seat)) {
            self.expel(local, index);
        }
    }

    pub fn expel_spectator(&mut self, local: &mut Local, number: usize) {
        let is_listed = |&index: &usize| self.members[index].watches && self.members[index].wish.is_some();
        if let Some(index) = (0..self.members.len()).filter(is_listed).nth(number) {
            self.expel(local, index);
        }
    }

    fn expel(&mut self, local: &mut Local, index: usize) {
        let link = &mut self.members[index].link;
        link.say_goodbye(&mut *local.transport, Farewell::Removed);
        self.door.bar(local, link.peer);
        self.remove(local, index, Farewell::Removed, Departure::PeerLeft);
    }

    /// Takes a time in which this end could hear nothing off everyone's silence.
    pub fn excuse(&mut self, time: Duration, now: Duration) {
        self.members.iter_mut().for_each(|member| member.link.excuse(time, now));
        self.referee.deaf_at = now;
    }

    /// `farewell` is for a member who turns out not to know that they have gone.
    fn remove(&mut self, local: &mut Local, index: usize, farewell: Farewell, departure: Departure) {
        let member = self.members.remove(index);
        self.door.remember(member.link.credentials, farewell);
        list_spectators(&mut self.state, &self.members);
        if let Some(wish) = member.wish {
            local.tell(News::Left(wish.profile.name));
        }
        if let Some((duel, seat)) = local.duel_mut().filter(|duel| duel.verdict.is_none()).zip(member.seat) {
            duel.see_off(seat, departure);
        }
        if !member.watches {
            local.ready_for = None;
        }
    }

    /// Brings the lobby up to date, and says whether a round begins.
    pub fn review(&mut self, local: &mut Local, catalog: &Catalog) -> bool {
        let (now, tempo) = (local.now(), local.tempo);
        let parting = local.take_parting(self.guests().all(|guest| guest.link.is_in_touch(now)));
        for index in (0..self.members.len()).rev() {
            let member = &mut self.members[index];
            let silence = (member.link.silence(now) > tempo.silence).then_some(Farewell::Dropped);
            if let Some(farewell) = parting.clone().filter(|_| !member.watches).or(silence) {
                member.link.say_goodbye(&mut *local.transport, farewell.clone());
                self.remove(local, index, farewell, Departure::PeerSilent);
            }
        }
        list_spectators(&mut self.state, &self.members);
        if let Some(duel) = local.duel_mut().filter(|duel| duel.verdict.is_none() && duel.is_refereed()) {
            self.referee.review(&mut duel.reel.tapes, &self.members, tempo.patience, now);
        }
        if self.state.playing {
            let Some(verdict) = local.round.as_ref().and_then(|round| round.verdict()) else { return false };
            self.end_round(verdict);
        }
        list_players(&mut self.state, &mut self.members, local);
        if !local.agreement.as_ref().is_some_and(|agreement| agreement.is_about(&self.state)) {
            local.agreement = Agreement::new(catalog, &self.state).ok();
        }
        let agreed = local.agreement.as_ref().is_some_and(|agreement| agreement.setup.is_ok())
            && self.state.lobby.players.iter().filter(|player| player.ready).count() == self.state.seats();
        let Some(lockstep) = self.wants_lockstep(local).filter(|_| agreed) else { return false };
        self.begin_round(lockstep, now);
        true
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

    fn begin_round(&mut self, lockstep: bool, now: Duration) {
        if self.state.lobby.is_decided() {
            self.reset_wins();
        }
        self.state.begin_round(lockstep);
        self.members.iter_mut().for_each(Member::begin_round);
        self.referee = Referee::new(now);
    }

    fn end_round(&mut self, verdict: &Verdict) {
        if let Verdict::Decided(outcome) = verdict
            && let Some(winner) = outcome.winner
        {
            let lineup = Lineup::of(&self.state.terms.seats);
            for (seat, player) in self.state.lobby.players.iter_mut().enumerate() {
                player.wins += u32::from(lineup.are_allied(seat, winner));
            }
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
            self.send_to(local, to, &Body::Rollback { round, seat: HOST_SEAT as u8, message });
        }
        let mut duel = if let Some(OnlineRound::Duel(duel)) = &mut local.round { Some(duel) } else { None };
        if let Some(duel) = &mut duel
            && let Some(report) = duel.report()
        {
            pass_on(&mut self.state, duel, HOST_SEAT, report);
        }
        let (now, tempo) = (local.transport.now(), local.tempo);
        let RoomState { round, playing, lockstep, .. } = self.state;
        for member in &mut self.members {
            self.state.your_seat = member.seat;
            member.link.keep_up(&self.state, now);
            if let Some(duel) = &duel {
                // After the verdict, this turn may be the last.
                let is_over = duel.verdict.is_some();
                member.feed(round, duel.certain(), tempo.feed, is_over, now);
                if member.held.is_some() || playing && !member.watches {
                    member.relay(round, &duel.reel.tapes, tempo.inputs, is_over || lockstep, now);
                }
            }
            member.link.flush(&mut *local.transport);
        }
        self.notice.keep_up(local, &self.state);
    }

    /// Whether everyone has heard all that there is to hear.
    pub fn is_in_step(&self, local: &Local) -> bool {
        self.members.iter().all(|member| {
            member.link.is_in_step()
                && local.duel().is_none_or(|duel| member.is_up_to_date(&duel.reel.tapes, duel.certain()))
        })
    }

    pub fn say_goodbye(&mut self, local: &mut Local) {
        self.members
            .drain(..)
            .for_each(|mut member| member.link.say_goodbye(&mut *local.transport, Farewell::Left));
        self.door.say_goodbye(local);
    }
}

/// Gives a seat's report to the host's own round and to everyone else, unless that seat is out.
fn pass_on(state: &mut RoomState, duel: &mut Duel, seat: usize, report: Report) {
    if report.round == state.round && duel.heeds(seat) {
        duel.hear_report(seat, &report);
        state.reports[seat] = Some(report);
    }
}

/// Without its folder, which is nobody else's business.
fn rule_set_name(request: &MatchRequest) -> Name {
    let stem = request.rule_set.as_deref().and_then(|path| path.file_stem());
    stem.map_or("classic".into(), |stem| stem.to_string_lossy().into_owned()).into()
}

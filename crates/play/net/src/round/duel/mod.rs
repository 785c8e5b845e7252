//! A round as one of its players runs it.

mod ending;
mod waiting;

use std::time::Duration;

use bevy_ecs::world::World;
use chainfall_core::{MatchSetup, state_hash};
use chainfall_driver::Player;

use self::waiting::{Tally, Wait};
use super::{
    Claim, Report, Verdict,
    desync::Evidence,
    pace::{is_hurried, ticks_due},
    reel::Reel,
    timeline::Timeline,
};
use crate::{
    rollback::{Foresight, Forfeit, Input, Inputs, MAX_INPUT_DELAY, Message, Run, Session},
    wire::{Body, Tempo},
};

/// Why the players are no longer in touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Departure {
    PeerLeft,
    PeerSilent,
    WeLeft,
    WeWereSilent,
    /// The server no longer carries the room, through no fault of a player's as far as is known.
    ServerGone,
}

pub(crate) struct DuelPlan {
    pub round: u32,
    pub seat: usize,
    pub seats: usize,
    pub player: Box<dyn Player>,
    pub input_delay: u8,
    pub lockstep: bool,
    /// Whether the host is a server, which has no seat and alone says what has happened.
    pub is_rated: bool,
    pub tempo: &'static Tempo,
}

impl DuelPlan {
    const fn is_refereed(&self) -> bool {
        self.seats > 2 || self.is_rated
    }

    pub fn foresight(&self) -> Foresight {
        match self.lockstep {
            true => Foresight::Lockstep,
            false if self.tempo.is_stream => Foresight::Stream,
            false => Foresight::Datagrams,
        }
    }
}

pub(crate) struct Duel {
    pub verdict: Option<Verdict>,
    pub departure: Option<Departure>,
    /// Whether the last tick had to wait for the peer.
    pub is_stalled: bool,
    pub resigning: bool,
    pub wait: Wait,
    pub reel: Reel,
    tally: Tally,
    plan: DuelPlan,
    /// Until this seat's tape is closed. From then on nobody waits for it, and it follows the others'.
    session: Option<Session>,
    timeline: Timeline,
    /// Input that a stalled session has taken for its frame already.
    pending: Option<Input>,
    claim: Option<Claim>,
    /// Each of the other seats, with its claim. In a rated match none has a say.
    rivals: Vec<(usize, Option<Claim>)>,
    evidence: Option<Evidence>,
    ticked_at: Duration,
}

impl Duel {
    pub fn new(world: &World, plan: DuelPlan, now: Duration) -> Self {
        let (mut reel, input_delay) = (Reel::new(&plan), plan.input_delay.min(MAX_INPUT_DELAY));
        (0..input_delay).for_each(|_| reel.give(Input::default()));
        Self {
            verdict: None,
            departure: None,
            is_stalled: false,
            resigning: false,
            wait: Wait::new(plan.tempo, plan.is_refereed(), now),
            tally: Tally::default(),
            reel,
            session: Some(Session::new(plan.seat, plan.seats, input_delay, plan.foresight())),
            rivals: (0..plan.seats)
                .filter(|&seat| seat != plan.seat && !plan.is_rated)
                .map(|seat| (seat, None))
                .collect(),
            plan,
            timeline: Timeline::new(world),
            pending: None,
            claim: None,
            evidence: None,
            ticked_at: now,
        }
    }

    /// Whether there are more than two seats, so that the round can go on without one.
    pub fn is_party(&self) -> bool {
        self.plan.seats > 2
    }

    /// Whether the host says who has dropped out.
    pub fn is_refereed(&self) -> bool {
        self.plan.is_refereed()
    }

    /// Whether this player has been knocked out or has forfeited.
    pub fn is_out(&self) -> bool {
        self.session.is_none() || !self.reel.own.is_open()
    }

    pub fn is_catching_up(&self) -> bool {
        is_hurried(self.backlog())
    }

    /// Whether a seat has a say in the verdict. One that is out has none, so it cannot hold up the rest.
    pub fn heeds(&self, seat: usize) -> bool {
        !self.is_refereed() || self.reel.tapes[seat].is_open()
    }

    /// The confirmed ticks, but not the one that ends the round until its verdict is that it did.
    pub fn certain(&self) -> &[Inputs] {
        let in_doubt = self.timeline.is_over() && !matches!(self.verdict, Some(Verdict::Decided(_)));
        &self.confirmed()[..self.confirmed().len() - usize::from(in_doubt)]
    }

    fn confirmed(&self) -> &[Inputs] {
        &self.timeline.confirmed
    }

    pub fn report(&self) -> Option<Report> {
        self.claim.clone().map(|claim| Report { round: self.plan.round, claim })
    }

    pub fn hear(&mut self, round: u32, from: usize, message: Message) {
        // A guest hashes its own input before the host has it, and the host may yet close that tape short of it.
        if let Message::ChecksumReport { frame, .. } = message
            && self.is_refereed()
            && self.reel.tapes.lengths().get(from).is_none_or(|&length| frame as u32 >= length)
        {
            return;
        }
        if let Some(session) =
            self.session.as_mut().filter(|_| round == self.plan.round && self.verdict.is_none())
        {
            session.receive(from, message);
        }
    }

    /// On the host, takes a guest's input.
    pub fn hear_buttons(&mut self, from: usize, run: &Run) {
        if self.verdict.is_none() {
            self.reel.tapes.accept(from, run);
        }
    }

    /// On a guest, takes everyone's.
    pub fn hear_tapes(&mut self, round: u32, runs: &[Run]) {
        if round == self.plan.round {
            self.reel.copy(runs, self.timeline.frames);
        }
    }

    pub fn hear_report(&mut self, from: usize, report: &Report) {
        if let Some((_, claim)) = self.rivals.iter_mut().find(|(seat, _)| *seat == from)
            && report.round == self.plan.round
        {
            match report.claim {
                Claim::WaitedOut if self.plan.seats > 2 => {}
                Claim::WaitedOut => self.cut_off(Departure::WeWereSilent),
                _ => *claim = Some(report.claim.clone()),
            }
        }
    }

    /// The ticks in which this player had to wait, and all that it has played or waited.
    pub fn waits(&self) -> (u32, u32) {
        self.tally.waits()
    }

    /// Whether it ended in a forfeit by a player who has not left, and who can be told of it.
    pub fn is_lost_by_absence(&self) -> bool {
        let by_absence = matches!(self.departure, Some(Departure::PeerSilent | Departure::WeWereSilent));
        by_absence && matches!(self.verdict, Some(Verdict::Decided(_)))
    }

    pub fn cut_off(&mut self, departure: Departure) {
        let is_ours = departure == Departure::ServerGone && self.wait.is_our_fault();
        self.departure.get_or_insert(if is_ours { Departure::WeWereSilent } else { departure });
    }

    /// On the host, goes on without a guest who has left the room.
    pub fn see_off(&mut self, seat: usize, departure: Departure) {
        let why = if departure == Departure::PeerLeft { Forfeit::Left } else { Forfeit::ConnectionLost };
        if self.is_refereed() { self.reel.tapes[seat].push(why.into()) } else { self.cut_off(departure) }
    }

    pub fn take_outgoing(&mut self) -> Vec<(u32, usize, Message)> {
        let session = self.session.as_mut().filter(|_| self.verdict.is_none());
        let messages = session.map_or(Vec::new(), Session::take_outgoing).into_iter();
        let wanted = messages.filter(|&(to, _)| self.reel.tapes[to].is_open());
        wanted.map(|(to, message)| (self.plan.round, to, message)).collect()
    }

    /// What a guest has for the host's tapes.
    pub fn take_buttons(&mut self, now: Duration) -> Option<Body> {
        self.reel.take_due(&self.plan, self.verdict.is_some(), now)
    }

    pub fn tick(&mut self, world: &mut World, now: Duration) {
        if self.verdict.is_some() {
            return;
        }
        let gap = now.saturating_sub(std::mem::replace(&mut self.ticked_at, now));
        let was_away = gap > self.plan.tempo.patience;
        if self.pending.is_some() && !was_away && !self.is_out() && !self.timeline.is_over() {
            self.tally.stalled += gap;
        }
        if self.evidence.is_none() {
            self.advance(world, now);
        }
        self.verdict = self.compare_claims(world);
        if self.verdict.is_some() {
            return;
        }
        match was_away {
            true if self.is_refereed() => self.wait.since = now,
            true => self.departure = Some(Departure::WeWereSilent),
            false => self.departure = self.departure.or(self.wait.blame(now)),
        }
        // What has come may reach to the end, though its sender has gone.
        let departure = self.departure.filter(|&it| it == Departure::WeLeft || self.backlog() == 0);
        self.verdict = departure.and_then(|departure| self.finish_alone(world, departure));
    }

    fn advance(&mut self, world: &mut World, now: Duration) {
        if !self.reel.tapes[self.plan.seat].is_open() && self.session.take().is_some() {
            self.timeline.retreat(world);
        }
        let ticks = self.confirmed().len();
        let desync = match self.session.take() {
            Some(mut session) => {
                self.predict(world, &mut session);
                self.session.insert(session).take_desync()
            }
            None => {
                self.follow(world);
                None
            }
        };
        if self.confirmed().len() > ticks {
            self.wait.restart(now);
        }
        match desync {
            // The peer may have accepted this claim already. If it is still playing, it finds the desync.
            _ if self.claim.is_some() => {}
            Some(frame) => self.dispute(world, frame),
            None => self.claim = self.timeline.is_over().then(|| Claim::Ended(state_hash(world))),
        }
    }

    /// Goes on after the round's end, because the peer needs input until it has seen that end too.
    fn predict(&mut self, world: &mut World, session: &mut Session) {
        self.is_stalled = false;
        if !self.plan.lockstep && self.departure.is_none() && session.should_rest() {
            return;
        }
        let input = self.pending.take().unwrap_or_else(|| {
            let input = self.next_input(world);
            self.reel.give(input);
            input
        });
        let frame = session.frame();
        for request in session.advance(input, &self.reel.tapes) {
            self.timeline.fulfil(world, request);
        }
        self.is_stalled = session.frame() == frame;
        self.tally.played += u32::from(!self.is_stalled && !self.timeline.is_over());
        self.pending = self.is_stalled.then_some(input);
        self.timeline.confirm(world, session.confirmed_frames().min(self.reel.tapes.whole_ticks()));
    }

    fn follow(&mut self, world: &mut World) {
        self.is_stalled = self.backlog() == 0;
        for _ in 0..ticks_due(self.backlog()) {
            if self.backlog() > 0 {
                let (inputs, quietly) = (self.reel.tapes.inputs(self.timeline.frames), self.is_catching_up());
                self.timeline.follow(world, inputs, quietly);
            }
        }
    }

    /// The ticks that a player who is out has yet to follow.
    fn backlog(&self) -> u32 {
        let follows = self.session.is_none() && self.evidence.is_none() && !self.timeline.is_over();
        if follows { self.reel.tapes.whole_ticks().saturating_sub(self.timeline.frames) } else { 0 }
    }

    fn next_input(&mut self, world: &mut World) -> Input {
        if let Some(forfeit) = self.reel.own.closing() {
            return forfeit;
        }
        if self.timeline.is_over() {
            return Input::default();
        }
        let buttons = self.plan.player.buttons(world, self.plan.seat);
        // The forfeit of a seat that is out already changes nothing, but closes its tape.
        let is_out = self.timeline.round.place(self.plan.seat, world.resource::<MatchSetup>()).is_some();
        if is_out || self.resigning || self.plan.player.forfeit().is_some() {
            Forfeit::GaveUp.into()
        } else {
            buttons.into()
        }
    }
}

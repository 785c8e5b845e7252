//! A round as one of its players runs it.

use std::time::Duration;

use bevy_ecs::world::World;
use chainfall_core::state_hash;
use chainfall_driver::{Game, Player};

use super::{Claim, Report, Verdict, desync::Evidence, timeline::Timeline, verdict::decide};
use crate::rollback::{Forfeit, Input, Inputs, Message, Session};

/// How long a round may go without a newly confirmed tick. Counting ticks and not datagrams also
/// catches a peer that keeps talking but stops playing.
pub(crate) const PATIENCE: Duration = Duration::from_secs(4);

/// How much longer, once in each wait, if a broken link shows life again. Otherwise both would give up
/// on each other while it was being mended.
const GRACE: Duration = Duration::from_secs(2);

/// Why the players are no longer in touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Departure {
    PeerLeft,
    PeerSilent,
    WeLeft,
    WeWereSilent,
}

pub(crate) struct DuelPlan {
    pub round: u32,
    pub seat: usize,
    pub seats: usize,
    pub player: Box<dyn Player>,
    pub input_delay: u8,
    pub lockstep: bool,
}

pub(crate) struct Duel {
    pub verdict: Option<Verdict>,
    pub departure: Option<Departure>,
    /// Whether the last tick had to wait for the peer.
    pub is_stalled: bool,
    pub resigning: bool,
    /// When a tick was last confirmed.
    pub progressed_at: Duration,
    patience: Duration,
    plan: DuelPlan,
    session: Session,
    timeline: Timeline,
    /// Input that a stalled session has taken for its frame already.
    pending: Option<Input>,
    claim: Option<Claim>,
    /// Each of the other seats, with its claim.
    rivals: Vec<(usize, Option<Claim>)>,
    evidence: Option<Evidence>,
    ticked_at: Duration,
}

impl Duel {
    pub fn new(world: &World, plan: DuelPlan, now: Duration) -> Self {
        Self {
            verdict: None,
            departure: None,
            is_stalled: false,
            resigning: false,
            progressed_at: now,
            patience: PATIENCE,
            session: Session::new(plan.seat, plan.seats, plan.input_delay, plan.lockstep),
            rivals: (0..plan.seats).filter(|&seat| seat != plan.seat).map(|seat| (seat, None)).collect(),
            plan,
            timeline: Timeline::new(world),
            pending: None,
            claim: None,
            evidence: None,
            ticked_at: now,
        }
    }

    /// The confirmed ticks, but not the one that ends the round until its verdict is that it did.
    pub fn certain(&self) -> &[Inputs] {
        let in_doubt = self.timeline.is_over && !matches!(self.verdict, Some(Verdict::Decided(_)));
        &self.confirmed()[..self.confirmed().len() - usize::from(in_doubt)]
    }

    fn confirmed(&self) -> &[Inputs] {
        &self.timeline.confirmed
    }

    pub fn report(&self) -> Option<Report> {
        self.claim.clone().map(|claim| Report { round: self.plan.round, claim })
    }

    pub fn hear(&mut self, round: u32, from: usize, message: Message) {
        if round == self.plan.round && self.verdict.is_none() {
            self.session.receive(from, message);
        }
    }

    pub fn hear_report(&mut self, from: usize, report: &Report) {
        if let Some((_, claim)) = self.rivals.iter_mut().find(|(seat, _)| *seat == from)
            && report.round == self.plan.round
        {
            match report.claim {
                Claim::WaitedOut => self.cut_off(Departure::WeWereSilent),
                _ => *claim = Some(report.claim.clone()),
            }
        }
    }

    pub fn give_grace(&mut self) {
        self.patience = PATIENCE + GRACE;
    }

    /// Whether it ended in a forfeit by a player who has not left, and who can be told of it.
    pub fn is_lost_by_absence(&self) -> bool {
        let by_absence = matches!(self.departure, Some(Departure::PeerSilent | Departure::WeWereSilent));
        by_absence && matches!(self.verdict, Some(Verdict::Decided(_)))
    }

    pub fn cut_off(&mut self, departure: Departure) {
        self.departure.get_or_insert(departure);
    }

    pub fn take_outgoing(&mut self, now: Duration) -> Vec<(u32, usize, Message)> {
        let messages = if self.verdict.is_none() { self.session.take_outgoing(now) } else { Vec::new() };
        messages.into_iter().map(|(to, message)| (self.plan.round, to, message)).collect()
    }

    pub fn tick(&mut self, world: &mut World, now: Duration) {
        if self.verdict.is_some() {
            return;
        }
        let was_away = now > std::mem::replace(&mut self.ticked_at, now) + PATIENCE;
        if self.evidence.is_none() {
            self.advance(world, now);
        }
        self.verdict = self.compare_claims(world);
        if self.verdict.is_some() {
            return;
        }
        if was_away {
            self.departure = Some(Departure::WeWereSilent);
        } else if now > self.progressed_at + self.patience {
            self.cut_off(Departure::PeerSilent);
        }
        self.verdict = self.departure.and_then(|departure| self.finish_alone(world, departure));
    }

    /// Goes on after the round's end, because the peer needs input until it has seen that end too.
    fn advance(&mut self, world: &mut World, now: Duration) {
        self.is_stalled = false;
        if !self.plan.lockstep && self.departure.is_none() && self.session.should_rest() {
            return;
        }
        let input = self.pending.take().unwrap_or_else(|| self.next_input(world));
        let (frame, ticks) = (self.session.frame(), self.confirmed().len());
        for request in self.session.advance(input) {
            self.timeline.fulfil(world, request);
        }
        self.is_stalled = self.session.frame() == frame;
        self.pending = self.is_stalled.then_some(input);
        self.timeline.confirm(world, self.session.confirmed_frames());
        if self.confirmed().len() > ticks {
            (self.progressed_at, self.patience) = (now, PATIENCE);
        }
        match self.session.take_desync() {
            // The peer may have accepted this claim already. If it is still playing, it finds the desync.
            _ if self.claim.is_some() => {}
            Some(frame) => self.dispute(world, frame),
            None => self.claim = self.timeline.is_over.then(|| Claim::Ended(state_hash(world))),
        }
    }

    fn next_input(&mut self, world: &mut World) -> Input {
        if self.timeline.is_over {
            return Input::default();
        }
        let buttons = self.plan.player.buttons(world, self.plan.seat);
        if self.resigning || self.plan.player.forfeit().is_some() {
            Forfeit::GaveUp.into()
        } else {
            buttons.into()
        }
    }

    /// The others' claim that matters most: the earliest desync, or once all have ended, any that differs.
    fn rival_claim(&self) -> Option<&Claim> {
        let claims = self.rivals.iter().map(|(_, claim)| claim.as_ref());
        claims.min_by_key(|&claim| match claim {
            Some(Claim::Desync { frame, .. }) => (0, *frame),
            None | Some(Claim::WaitedOut) => (1, 0),
            Some(Claim::Ended(_)) => (2, u32::from(claim == self.claim.as_ref())),
        })?
    }

    /// The verdict, once all sides tell the same story.
    fn compare_claims(&mut self, world: &mut World) -> Option<Verdict> {
        let disputed = match (&self.claim, self.rival_claim()?) {
            (Some(Claim::Ended(ours)), Claim::Ended(theirs)) if ours == theirs => return self.decide(world),
            (Some(Claim::Ended(_)), Claim::Ended(_)) => u32::MAX,
            (_, Claim::Ended(_) | Claim::WaitedOut) => return None,
            (_, &Claim::Desync { frame, .. }) => frame,
        };
        // Each may have noticed at another frame. Both move to the earlier, to compare like with like.
        if self.evidence.as_ref().is_none_or(|evidence| disputed < evidence.frame) {
            self.dispute(world, disputed);
        }
        let evidence = self.evidence.as_ref()?;
        let Some(Claim::Desync { frame, values }) = self.rival_claim() else { return None };
        (*frame == evidence.frame)
            .then(|| Verdict::Desync(evidence.save(world, self.plan.seat, self.confirmed(), Some(values))))
    }

    fn dispute(&mut self, world: &mut World, frame: u32) {
        self.timeline.state_at(frame).restore(world);
        let evidence = Evidence::gather(world, frame);
        self.timeline.retreat(world);
        self.claim = Some(Claim::Desync { frame, values: evidence.hashes() });
        self.evidence = Some(evidence);
    }

    /// A confirmed ending stands. Short of one, whoever went has lost.
    fn finish_alone(&mut self, world: &mut World, departure: Departure) -> Option<Verdict> {
        if let Some(evidence) = &self.evidence {
            return Some(Verdict::Desync(evidence.save(world, self.plan.seat, self.confirmed(), None)));
        }
        if self.timeline.is_over {
            return self.decide(world);
        }
        // Several who stay would have to agree on the tick at which the other went.
        let (us, &[(them, _)]) = (self.plan.seat, &self.rivals[..]) else { return Some(Verdict::Unseen) };
        let (seat, why) = match departure {
            Departure::PeerLeft => (them, Forfeit::Left),
            Departure::PeerSilent => (them, Forfeit::ConnectionLost),
            Departure::WeLeft => (us, Forfeit::Left),
            Departure::WeWereSilent => (us, Forfeit::ConnectionLost),
        };
        self.claim = (departure == Departure::PeerSilent).then_some(Claim::WaitedOut);
        self.timeline.forfeit(world, seat, why);
        self.decide(world)
    }

    fn decide(&self, world: &mut World) -> Option<Verdict> {
        let verdict = decide(world);
        // An outside bot's failure is news for its owner only.
        if let Some(forfeit) = &mut world.get_resource_mut::<Game>()?.seats[self.plan.seat].forfeit
            && let Some(failure) = self.plan.player.forfeit()
        {
            *forfeit = failure;
        }
        verdict
    }
}

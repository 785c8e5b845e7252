//! A guest or a spectator follows the host's lobby, but takes nothing in it on trust.

use chainfall_core::Catalog;
use chainfall_relay::printable;

use super::{
    Joining, Profile,
    agreement::Agreement,
    call::Call,
    documents::{RoomState, Wish},
    local::Local,
};
use crate::{
    PeerId, Problem, Saying,
    round::{Claim, Departure, Duel, OnlineRound},
    wire::{Body, Content, Credentials, Farewell, Feed, Link, Packet, Remark},
};

pub(super) struct Guest {
    pub joining: Joining,
    /// Whether the host is a server's arbiter.
    pub is_rated: bool,
    pub call: Call,
    /// From when the door opens until the room closes.
    pub link: Option<Link<Wish>>,
    /// The host's latest document that passed its checks.
    pub state: Option<RoomState>,
    unchecked: Option<RoomState>,
    credentials: Credentials,
    /// The last round that began here.
    round: u32,
    /// The seat with which this player last said that they were ready.
    accepted: Option<Profile>,
}

impl Guest {
    pub fn new(host: Vec<PeerId>, joining: Joining) -> Self {
        let (call, credentials) = (Call::new(host), Credentials::of_new_guest());
        Self {
            joining,
            is_rated: false,
            call,
            link: None,
            state: None,
            unchecked: None,
            credentials,
            round: 0,
            accepted: None,
        }
    }

    /// Until the host has said, a guest expects the seat next to it.
    pub fn seat(&self) -> Option<usize> {
        let given = self.state.as_ref().and_then(|state| state.your_seat);
        (!self.joining.watch).then(|| given.unwrap_or(1))
    }

    pub fn receive(&mut self, local: &mut Local, Packet { token, content }: Packet, from: PeerId) {
        if token != self.credentials.token || local.problem.is_some() {
            return;
        }
        if self.link.is_none() {
            match self.call.hear(&content, from) {
                Ok(admitted) => {
                    self.link = admitted.then(|| Link::new(from, self.credentials, &*local.transport));
                }
                Err(problem) => local.problem = Some(problem),
            }
        }
        let (Some(link), Content::Body(body)) = (&mut self.link, content) else { return };
        local.note_sign_of_life(link);
        if !link.recognises(&mut *local.transport, &body, from) {
            return;
        }
        let now = local.now();
        match link.hear::<RoomState>(&body, now) {
            Some(Ok(state)) => {
                hear_report(local, &state);
                self.unchecked = Some(state);
            }
            Some(Err(error)) => {
                return self.object(local, &format!("the host's lobby cannot be read: {error}"));
            }
            None => {}
        }
        match (body, &mut local.round) {
            (Body::Rollback { round, seat, message }, _) => local.hear_rollback(round, seat.into(), message),
            (Body::Tapes { round, runs }, Some(OnlineRound::Duel(duel))) => duel.hear_tapes(round, &runs),
            (Body::Feed(feed), Some(OnlineRound::Watch(watch))) if feed.round == watch.round => {
                watch.hear(&feed);
            }
            // A spectator who came just too late for that round wants none of it.
            (Body::Feed(Feed { round, .. }), _)
                if self.state.as_ref().is_some_and(|it| it.round == round) =>
            {
                link.offer(&Body::Watched { round, ticks: u32::MAX }, now);
            }
            (Body::Remark { number, remark }, _) if link.admits_remark(number) => local.tell_remark(remark),
            (Body::Bye { farewell, .. }, _) => {
                self.link = None;
                let is_removed = matches!(farewell, Farewell::Removed);
                local.cut_off(if is_removed { Departure::WeLeft } else { (&farewell).into() });
                local.problem = Some((&farewell).into());
            }
            _ => {}
        }
    }

    pub fn say(&mut self, local: &Local, saying: Saying) {
        if let Some(link) = &mut self.link {
            link.remark(Remark { name: local.entrant.profile.name.clone(), seat: None, saying });
        }
    }

    /// Checks what the host has said, and says whether a round begins.
    pub fn review(&mut self, local: &mut Local, catalog: &Catalog) -> bool {
        // A player's round keeps its own watch. A spectator should not wait longer than they do.
        let is_for_two = self.state.as_ref().is_some_and(|state| state.seats() == 2);
        let limit = match local.is_playing() {
            true if self.joining.watch && is_for_two => local.tempo.patience,
            true => local.tempo.silence,
            false => local.tempo.host_away,
        };
        let silence =
            self.link.as_ref().filter(|link| link.silence(local.now()) > limit).map(|_| Farewell::Dropped);
        let in_touch = self.link.as_ref().is_some_and(|link| link.is_in_touch(local.now()));
        if let Some(farewell) = local.take_parting(in_touch).or(silence) {
            self.close(local, farewell, Problem::ConnectionLost);
        }
        // The host does not begin a round before this player is ready, so a later lobby can wait.
        let is_duelling = local.is_playing() && !self.joining.watch;
        let begins = self.unchecked.as_ref().is_some_and(|state| state.playing && state.round != self.round);
        let must_wait = is_duelling || begins && local.is_away;
        let Some(state) = self.unchecked.take_if(|_| !must_wait && local.problem.is_none()) else {
            return false;
        };
        if state.round != self.round {
            // The host feeds only its latest round to a spectator who has fallen behind.
            local.cut_off(Departure::PeerLeft);
        }
        if let Err(mismatch) = self.check(local, catalog, &state, begins) {
            self.object(local, &mismatch);
            return false;
        }
        if begins {
            self.round = state.round;
            // A seed is asked for the first round only.
            self.joining.expects.seed = None;
        }
        self.state = Some(state);
        begins
    }

    fn check(
        &mut self,
        local: &mut Local,
        catalog: &Catalog,
        state: &RoomState,
        begins: bool,
    ) -> Result<(), String> {
        state.check()?;
        if state.stakes.is_some() != self.is_rated {
            return Err("only a server's own matches are rated".into());
        }
        let agreement = match local.agreement.take_if(|agreement| agreement.is_about(state)) {
            Some(agreement) => agreement,
            None => {
                let agreement = Agreement::new(catalog, state).map_err(|error| error.to_string())?;
                agreement.check(catalog, &self.joining.expects)?;
                agreement
            }
        };
        // A person can still choose another style. Of several CPUs, the one that came last does not fit.
        let is_final = begins || local.headless && state.your_seat == Some(state.lobby.players.len() - 1);
        if let Err(error) = &local.agreement.insert(agreement).setup
            && is_final
        {
            return Err(error.to_string());
        }
        let seated = state.your_seat.map(|seat| &state.lobby.players[seat].profile);
        // A server knows its players by their keys, and says what they are called.
        if let Some(seated) = seated.filter(|_| self.is_rated) {
            let own = [&mut local.entrant.profile].into_iter().chain(&mut self.accepted);
            own.for_each(|profile| profile.name.clone_from(&seated.name));
        }
        if begins
            && !self.joining.watch
            && self.accepted.take().is_none_or(|accepted| seated != Some(&accepted))
        {
            return Err("the round began with a style or handling that the guest was not ready with".into());
        }
        Ok(())
    }

    /// Leaves, with the same explanation on both sides.
    fn object(&mut self, local: &mut Local, mismatch: &str) {
        let text = printable(mismatch, 280);
        self.close(local, Farewell::Mismatch(text.clone()), Problem::Mismatch(text));
    }

    pub fn close(&mut self, local: &mut Local, farewell: Farewell, problem: Problem) {
        if let Some(mut link) = self.link.take() {
            link.say_goodbye(&mut *local.transport, farewell);
        }
        local.cut_off(Departure::PeerSilent);
        local.problem.get_or_insert(problem);
    }

    pub fn send(&mut self, local: &mut Local) {
        let Some(link) = &mut self.link else {
            if local.problem.is_none() {
                local.problem = self.call.knock(&mut *local.transport, self.credentials, &self.joining).err();
            }
            return;
        };
        let now = local.now();
        let due = match &mut local.round {
            Some(OnlineRound::Duel(duel)) => duel.take_buttons(now),
            Some(OnlineRound::Watch(watch)) => watch.take_answer(local.tempo, now),
            None => None,
        };
        if let Some(body) = due {
            link.send(&body);
        }
        for (round, to, message) in local.take_rollback() {
            link.offer(&Body::Rollback { round, seat: to as u8, message }, now);
        }
        let wish = Wish {
            profile: local.entrant.profile.clone(),
            ready_for: local.available_for(),
            headless: local.headless,
            report: local.duel().and_then(Duel::report),
        };
        if self.state.as_ref().is_some_and(|state| wish.ready_for == Some(state.offer)) {
            self.accepted = Some(wish.profile.clone());
        }
        link.keep_up(&wish, now);
        link.flush(&mut *local.transport);
    }
}

fn hear_report(local: &mut Local, state: &RoomState) {
    for (seat, report) in state.reports.iter().enumerate().filter_map(|(seat, it)| Some((seat, it.as_ref()?)))
    {
        match &mut local.round {
            Some(OnlineRound::Duel(duel)) => duel.hear_report(seat, report),
            Some(OnlineRound::Watch(watch))
                if report.round == watch.round && matches!(report.claim, Claim::Desync { .. }) =>
            {
                watch.cut_off()
            }
            _ => {}
        }
    }
}

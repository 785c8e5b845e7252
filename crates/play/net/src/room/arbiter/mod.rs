//! The host of a rated match. It has no seat, keeps both players' tapes, and believes nothing else that they say.

mod chair;
mod hearing;
mod traffic;

use std::time::Duration;

use chainfall_core::{Ending, Outcome, SavedSetup};
use chainfall_relay::Standing;
use chainfall_rules::Style;
pub use hearing::Hearing;

use self::chair::Chair;
use super::{Contender, Lobby, MAX_FIRST_TO, Profile, Ruling, Stakes, documents::RoomState};
use crate::{
    Peer, Transport,
    rollback::{Forfeit, Tapes},
    transport::{Carrier, carrier},
    wire::{Tempo, random},
};

/// How long a player has to be ready for each round.
const READY_WITHIN: Duration = Duration::from_secs(30);

/// How long the two can still talk after the ruling.
const LINGER: Duration = Duration::from_secs(60);

/// The rounds that may be drawn before the score as it stands decides.
const DRAWS: u32 = 2;

/// A longer gap between two turns is the server's own fault.
const LONGEST_TURN: Duration = Duration::from_millis(250);

/// A server's end of a rated match for two. It needs no world: whoever calls [`turn`](Self::turn) does the
/// [`Duty`]s that take time.
pub struct Arbiter {
    transport: Box<Carrier>,
    tempo: &'static Tempo,
    state: RoomState,
    chairs: [Chair; 2],
    tapes: Tapes,
    stage: Stage,
    /// When the stage began.
    since: Duration,
    reviewed_at: Duration,
    /// The seat that was the first to go.
    quitter: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Lobby,
    Round,
    /// With the seat that had gone before the round's end.
    Judging(Option<usize>),
    Recording,
    Over,
}

/// What an [`Arbiter`] waits for its owner to do.
pub enum Duty {
    /// Run the round again, and tell [`Arbiter::hear_outcome`].
    Judge(Box<Hearing>),
    /// Store the result, and tell [`Arbiter::rule`].
    Record(Decision),
}

/// How a match that counts has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "both go by seat, and a draw has no winner")]
pub struct Decision {
    pub winner: Option<usize>,
    pub wins: [u32; 2],
}

impl Arbiter {
    /// The transport must vouch for `peers`, as all that comes from one counts as that seat's. It draws each
    /// round's seed itself, and `terms` need a tick limit.
    pub fn new<P: Peer>(
        transport: impl Transport<P>,
        peers: [P; 2],
        standings: [Standing; 2],
        terms: SavedSetup,
        first_to: u32,
    ) -> Self {
        let contender =
            |it: &Standing| Contender { profile: Profile::new(&it.name, Style::Puyo), ready: false, wins: 0 };
        let lobby = Lobby {
            players: standings.iter().map(contender).collect(),
            spectators: Vec::new(),
            rule_set: "classic".to_owned().into(),
            first_to: first_to.clamp(1, MAX_FIRST_TO),
        };
        let mut state = RoomState::new(lobby, terms);
        state.stakes = Some(Stakes { standings, ruling: None });
        let transport = carrier(transport);
        let now = transport.now();
        Self {
            tempo: Tempo::of(&*transport),
            transport,
            state,
            chairs: peers.map(|peer| Chair::new(peer.id())),
            tapes: Tapes::new(2),
            stage: Stage::Lobby,
            since: now,
            reviewed_at: now,
            quitter: None,
        }
    }

    /// Reads what has arrived, and sends what is due. It should have one at least every 50 ms.
    pub fn turn(&mut self) -> Option<Duty> {
        self.receive();
        let now = self.transport.now();
        let passed = now.saturating_sub(std::mem::replace(&mut self.reviewed_at, now)).min(LONGEST_TURN);
        self.drop_the_silent(now);
        let duty = match self.stage {
            Stage::Lobby => self.review_lobby(now),
            Stage::Round => self.review_round(passed, now),
            _ => None,
        };
        self.send();
        duty
    }

    /// Takes what a [`Hearing`] found, which is `None` if it failed.
    pub fn hear_outcome(&mut self, outcome: Option<Outcome>) {
        let Stage::Judging(gone) = self.stage else { return };
        self.state.playing = false;
        let Some(Outcome { winner, ending, .. }) = outcome else { return self.rule(Ruling::Void) };
        // Whoever runs ahead and then leaves must not win by the other's giving up on them.
        let winner = winner.filter(|&seat| ending != Ending::Forfeit || Some(seat) != gone);
        if let Some(player) = winner.and_then(|seat| self.state.lobby.players.get_mut(seat)) {
            player.wins += 1;
        }
        self.enter(Stage::Lobby);
    }

    /// Tells both players how the match has ended.
    pub fn rule(&mut self, ruling: Ruling) {
        self.state.playing = false;
        self.state.stakes.iter_mut().for_each(|stakes| stakes.ruling = Some(ruling.clone()));
        self.enter(Stage::Over);
    }

    /// What they have been told.
    pub fn ruling(&self) -> Option<&Ruling> {
        self.state.stakes.as_ref()?.ruling.as_ref()
    }

    /// Whether it has ruled, and need not be given any more turns.
    pub fn is_done(&self) -> bool {
        self.stage == Stage::Over
            && (self.chairs.iter().all(|chair| chair.member.is_none())
                || self.reviewed_at > self.since + LINGER)
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.since) = (stage, self.transport.now());
    }

    fn hears_anyone(&self, now: Duration) -> bool {
        self.chairs.iter().flat_map(|chair| &chair.member).any(|member| member.link.is_in_touch(now))
    }

    fn drop_the_silent(&mut self, now: Duration) {
        for seat in 0..self.chairs.len() {
            if self.chairs[seat].member.as_ref().is_some_and(|it| it.link.silence(now) > self.tempo.silence) {
                // When both go quiet, the fault is most likely at this end.
                let is_outage = self.quitter.is_none() && !self.hears_anyone(now);
                if is_outage && matches!(self.stage, Stage::Lobby | Stage::Round) {
                    self.rule(Ruling::Void);
                }
                self.see_off(seat, Forfeit::ConnectionLost);
            }
        }
    }

    fn see_off(&mut self, seat: usize, why: Forfeit) {
        self.chairs[seat].vacate();
        self.tapes[seat].push(why.into());
        self.quitter.get_or_insert(seat);
    }

    fn review_lobby(&mut self, now: Duration) -> Option<Duty> {
        for (player, chair) in self.state.lobby.players.iter_mut().zip(&self.chairs) {
            let wish = chair.member.as_ref().and_then(|member| member.wish.as_ref());
            player.ready = wish.is_some_and(|wish| wish.ready_for == Some(self.state.offer));
            wish.inspect(|wish| player.profile.clone_from(&wish.profile));
        }
        let Lobby { players, first_to, .. } = &self.state.lobby;
        let (wins, ready) = ([0, 1].map(|seat| players[seat].wins), [0, 1].map(|seat| players[seat].ready));
        let leader = (wins[0] != wins[1]).then(|| usize::from(wins[1] > wins[0]));
        let is_played_out = self.state.lobby.is_decided() || self.state.round > 2 * (first_to - 1) + DRAWS;
        let winner = match self.quitter {
            _ if self.state.lobby.is_decided() => Ok(leader),
            Some(seat) => Ok(Some(1 - seat)),
            None if is_played_out => Ok(leader),
            None if ready == [true; 2] => {
                self.begin_round();
                return None;
            }
            None if now < self.since + READY_WITHIN => return None,
            None => ready.iter().position(|&is_ready| is_ready).map(Some).ok_or(Ruling::Void),
        };
        match if self.state.round == 0 { Err(Ruling::CalledOff) } else { winner } {
            Ok(winner) => {
                self.enter(Stage::Recording);
                Some(Duty::Record(Decision { winner, wins }))
            }
            Err(ruling) => {
                self.rule(ruling);
                None
            }
        }
    }

    /// The seed is drawn only now, so that nobody can study it or turn it down.
    fn begin_round(&mut self) {
        self.state.terms.seed = random() >> 32;
        self.state.begin_round(false);
        self.tapes = Tapes::new(2);
        self.chairs.iter_mut().for_each(Chair::begin_round);
        self.enter(Stage::Round);
    }

    fn review_round(&mut self, passed: Duration, now: Duration) -> Option<Duty> {
        let charge = if self.hears_anyone(now) { passed } else { Duration::ZERO };
        let is_awaited = [0, 1].map(|seat| self.tapes.laggards().any(|laggard| laggard == seat));
        for (seat, chair) in self.chairs.iter_mut().enumerate() {
            let delay = chair
                .note_pace(self.tapes[seat].len(), if is_awaited[seat] { charge } else { Duration::ZERO });
            if delay > self.tempo.patience {
                self.tapes[seat].push(Forfeit::ConnectionLost.into());
            } else if chair.has_stopped(self.state.round) {
                // If the round has really ended, this comes too late to matter.
                self.tapes[seat].push(Forfeit::GaveUp.into());
            }
        }
        let hearing = Hearing::of(&self.state, &self.tapes)?;
        self.enter(Stage::Judging(self.quitter));
        Some(Duty::Judge(Box::new(hearing)))
    }
}

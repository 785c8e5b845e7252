use std::time::Duration;

use bevy_ecs::prelude::*;
use chainfall_core::Outcome;
use serde::{Deserialize, Serialize};

/// Who runs a game, and so whose menus and keys apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameKind {
    /// People and CPUs on this machine.
    Local,
    /// A recording being watched.
    Replay,
    /// A position in the practice lab.
    Lab,
    /// A game with a peer.
    Online,
    /// A step of the tutorial, or a puzzle of the Journey.
    Lesson,
    /// A board in the settings, for trying the handling on.
    Trial,
}

/// Who holds a seat's controller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Holder {
    /// A person, by their [place](crate::Person::at) at this machine.
    Person(usize),
    /// The built-in CPU of this level.
    Cpu(u8),
    /// A peer or an outside bot.
    Named(String),
    /// A character or a CPU that a mod added, by its [`Role`](crate::Role).
    NamedCpu(String),
}

/// What is known of a seat beyond the simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSeat {
    /// Who plays it.
    pub holder: Holder,
    /// What a person or a bot at this machine is called by others, as in an online room.
    pub name: Option<String>,
    /// The first seat of its team, which is itself unless it has team-mates.
    pub team: usize,
    /// Rounds of this match that it won before this one.
    pub earlier_wins: u32,
    /// The processor time of its search so far.
    pub think_time: Duration,
    /// Why it gave up, if it did.
    pub forfeit: Option<String>,
}

/// The round on screen. The resource exists from [`begin_game`](crate::begin_game) to
/// [`close_game`](crate::close_game), and nothing in it affects the simulation.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// Who runs it.
    pub kind: GameKind,
    /// One for each seat.
    pub seats: Vec<GameSeat>,
    /// The wins that take the match.
    pub first_to: u32,
    /// It was edited, slowed, rewound or taken over, so it sets no records.
    pub assisted: bool,
    /// Its pieces could be learnt beforehand, though the player did not choose its seed. It sets no records either.
    pub is_foreseen: bool,
    /// Whoever began it keeps its result, as the Journey does, so it stays out of the records too.
    pub is_unranked: bool,
    /// It is being given up for another try.
    pub is_retried: bool,
    /// How the round ended, once the driver is sure of it.
    pub outcome: Option<Outcome>,
}

impl Game {
    /// The only round of a match between these holders.
    pub fn new(kind: GameKind, holders: impl IntoIterator<Item = Holder>) -> Self {
        let seat = |(team, holder)| GameSeat {
            holder,
            team,
            name: None,
            earlier_wins: 0,
            think_time: Duration::ZERO,
            forfeit: None,
        };
        Self {
            kind,
            seats: holders.into_iter().enumerate().map(seat).collect(),
            first_to: 1,
            assisted: false,
            is_foreseen: false,
            is_unranked: false,
            is_retried: false,
            outcome: None,
        }
    }

    /// Whether a seat's team has won this round.
    pub fn has_won(&self, seat: usize) -> bool {
        let team = |seat: usize| self.seats.get(seat).map_or(seat, |seat| seat.team);
        self.outcome.and_then(|outcome| outcome.winner).is_some_and(|winner| team(winner) == team(seat))
    }

    /// The rounds that a seat has won, this one included.
    pub fn wins(&self, seat: usize) -> u32 {
        self.seats.get(seat).map_or(0, |seat| seat.earlier_wins) + u32::from(self.has_won(seat))
    }

    /// The seat that has taken the match.
    pub fn match_winner(&self) -> Option<usize> {
        (0..self.seats.len()).find(|&seat| self.wins(seat) >= self.first_to)
    }

    /// The seat of the only person at this machine, if just one is playing.
    pub fn lone_person(&self) -> Option<usize> {
        let first = self.seats.iter().position(|seat| matches!(seat.holder, Holder::Person(_)));
        first.filter(|_| self.people() == 1)
    }

    /// How many seats people at this machine are playing; none while a replay is watched.
    pub fn people(&self) -> usize {
        let seated = self.seats.iter().filter(|seat| matches!(seat.holder, Holder::Person(_))).count();
        if self.kind == GameKind::Replay { 0 } else { seated }
    }
}

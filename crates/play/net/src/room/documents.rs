//! What the host tells everyone, and what each guest tells the host.

use std::collections::BTreeMap;

use chainfall_core::{MAX_SEATS, SavedSetup};
use chainfall_rules::{Handling, Style};
use serde::{Deserialize, Serialize};

use super::{MIN_PLAYERS, Stakes};
use crate::{
    Name,
    round::{Claim, Report},
};

/// The longest match, in wins.
pub const MAX_FIRST_TO: u32 = 99;

pub(super) const MAX_SPECTATORS: usize = 8;

/// The host repeats these to everyone, and four of each must leave its document room for the terms.
const MAX_OPTIONS_BYTES: usize = 1024;
const MAX_VALUES_BYTES: usize = 12 * 1024;

/// All that a player chooses about their own seat. It says nothing of who or what presses the buttons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Profile {
    /// What the others see.
    pub name: Name,
    /// Which game the board plays.
    pub style: Style,
    /// How its controls respond. A person's comes from their settings.
    pub handling: Handling,
    /// The same for a board of the other style, in a mode that gives each seat both.
    #[serde(default)]
    pub other_handling: Handling,
    /// Choices for the mods' seat options. Those of mods that are off are ignored.
    pub options: BTreeMap<String, String>,
}

impl Profile {
    pub(super) fn new(name: &str, style: Style) -> Self {
        let (name, handling) = (name.to_owned().into(), Handling::default());
        Self { name, style, handling, other_handling: handling, options: BTreeMap::new() }
    }

    pub(super) fn handling_for(&self, style: Style) -> Handling {
        if style == self.style { self.handling } else { self.other_handling }
    }
}

/// A player in the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contender {
    /// Their choices.
    pub profile: Profile,
    /// Whether they accept the terms and want the round to begin.
    pub ready: bool,
    /// Rounds won in this match.
    pub wins: u32,
}

/// What everyone in a room sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lobby {
    /// In seat order: the host, and then the guests.
    pub players: Vec<Contender>,
    /// Who is watching.
    pub spectators: Vec<Name>,
    /// What the host calls the rule set. [`Room::terms`](super::Room::terms) has what is in it.
    pub rule_set: Name,
    /// The wins that take the match.
    pub first_to: u32,
}

impl Lobby {
    /// Whether someone has taken the match, so that the next round starts a new one.
    pub fn is_decided(&self) -> bool {
        self.players.iter().any(|player| player.wins >= self.first_to)
    }
}

/// The host's document. While a round is on, all that decided its set-up stays as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RoomState {
    pub lobby: Lobby,
    /// The coming round, with stand-ins for its seats.
    pub terms: SavedSetup,
    /// Goes up with new terms and with each round, so that nobody is ready for what they have not seen.
    pub offer: u32,
    /// How many rounds have begun.
    pub round: u32,
    pub playing: bool,
    pub lockstep: bool,
    /// What each seat says of the round, since guests hear only the host.
    pub reports: [Option<Report>; MAX_SEATS],
    /// The seat of whoever is told this, once they have one.
    pub your_seat: Option<usize>,
    /// Only a server has this, and it has no seat.
    pub stakes: Option<Stakes>,
}

impl RoomState {
    pub fn new(lobby: Lobby, terms: SavedSetup) -> Self {
        let (offer, round, playing, lockstep, reports, your_seat, stakes) = Default::default();
        Self { lobby, terms, offer, round, playing, lockstep, reports, your_seat, stakes }
    }

    pub fn begin_round(&mut self, lockstep: bool) {
        self.offer += 1;
        self.round += 1;
        self.playing = true;
        self.lockstep = lockstep;
        self.lobby.players.iter_mut().for_each(|player| player.ready = false);
        self.reports = Default::default();
    }

    /// How many players the room is for.
    pub fn seats(&self) -> usize {
        self.terms.seats.len()
    }

    pub fn is_full(&self) -> bool {
        self.lobby.players.len() == self.seats()
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let Lobby { players, spectators, first_to, .. } = &self.lobby;
        if !(MIN_PLAYERS..=MAX_SEATS).contains(&self.seats()) {
            return Err("the host's terms have an impossible number of seats");
        }
        let first_guest = usize::from(self.stakes.is_none());
        let sensible = (1..=self.seats()).contains(&players.len())
            && (self.is_full() || !self.playing)
            && self.your_seat.is_none_or(|seat| (first_guest..players.len()).contains(&seat))
            && self.stakes.as_ref().is_none_or(|stakes| stakes.fit(players.len()))
            && players.iter().all(|player| player.wins <= MAX_FIRST_TO)
            && spectators.len() <= MAX_SPECTATORS
            && (1..=MAX_FIRST_TO).contains(first_to);
        sensible.then_some(()).ok_or("the host's lobby has impossible numbers in it")
    }
}

/// A guest's or a spectator's document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Wish {
    pub profile: Profile,
    pub ready_for: Option<u32>,
    pub headless: bool,
    pub report: Option<Report>,
}

impl Wish {
    /// Without whatever is too large to pass on.
    pub fn trimmed(mut self) -> Self {
        empty_if_larger(&mut self.profile.options, MAX_OPTIONS_BYTES);
        if let Some(Report { claim: Claim::Desync { values, .. }, .. }) = &mut self.report {
            empty_if_larger(values, MAX_VALUES_BYTES);
        }
        self
    }
}

fn empty_if_larger<V: Serialize>(map: &mut BTreeMap<String, V>, bytes: usize) {
    if !serde_json::to_vec(map).is_ok_and(|json| json.len() <= bytes) {
        map.clear();
    }
}

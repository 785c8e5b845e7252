use std::{collections::BTreeMap, sync::Arc};

use bevy_ecs::prelude::*;
use chainfall_rules::{Handling, Rules, Style};
use serde::{Deserialize, Serialize};

use crate::Mode;

/// One seat of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatSetup {
    /// Which game it plays.
    pub style: Style,
    /// How its controls respond.
    #[serde(default)]
    pub handling: Handling,
    /// Its own initial rate, as a handicap.
    #[serde(default)]
    pub rate: Option<u32>,
    /// Its choice for each [`SeatOption`](crate::SeatOption) of the mods that are on.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// Seats with the same number win together. With none, it is a team of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<u8>,
    /// The style of a second board, which is [benched](crate::Benched) until a mod swaps it in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_style: Option<Style>,
    /// How that board's controls respond, if not as the first's do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_handling: Option<Handling>,
}

impl SeatSetup {
    /// A seat with the rules' own handling and rate.
    pub fn new(style: Style) -> Self {
        Self {
            style,
            handling: Handling::default(),
            rate: None,
            options: BTreeMap::new(),
            team: None,
            second_style: None,
            second_handling: None,
        }
    }

    /// The style of each of its boards.
    pub fn styles(&self) -> impl Iterator<Item = Style> + use<> {
        [self.style].into_iter().chain(self.second_style)
    }

    /// Gives each of its boards the handling for its style.
    pub fn set_handling(&mut self, for_style: impl Fn(Style) -> Handling) {
        (self.handling, self.second_handling) = (for_style(self.style), self.second_style.map(for_style));
    }

    pub(crate) fn handling_for(&self, style: Style) -> Handling {
        self.second_handling.filter(|_| style != self.style).unwrap_or(self.handling)
    }

    /// Gives it a puyo board and a mino board, in that order. Each handling stays with its style.
    pub(crate) fn take_both_styles(&mut self) {
        let mino = self.handling_for(Style::Mino);
        self.handling = self.handling_for(Style::Puyo);
        self.second_handling = self.second_handling.map(|_| mino);
        (self.style, self.second_style) = (Style::Puyo, Some(Style::Mino));
    }
}

/// A mod as a replay or a peer names it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ModId {
    /// What `--mod` takes.
    pub name: String,
    /// Changes whenever the same buttons would give another game.
    pub version: u32,
}

/// Everything but the buttons that decides a round. It is a resource for as long as there is one.
///
/// [`Catalog::prepare`](crate::Catalog::prepare) makes a checked one from what a player asked for.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchSetup {
    /// The rules in force.
    pub rules: Arc<Rules>,
    /// Seeds the pieces and where attacks land.
    pub seed: u64,
    /// The name of the mode.
    pub mode: String,
    /// The mods that are on, by name.
    pub mods: Vec<ModId>,
    /// One for each seat.
    pub seats: Vec<SeatSetup>,
    /// The round ends with no winner when its clock reaches this.
    pub tick_limit: Option<u64>,
    /// The round ends with no winner when a board has played out this many pieces.
    pub piece_limit: Option<u32>,
}

impl MatchSetup {
    /// A plain round with no mods.
    pub fn new(rules: impl Into<Arc<Rules>>, seed: u64, styles: &[Style]) -> Self {
        Self {
            rules: rules.into(),
            seed,
            mode: Mode::VERSUS.into(),
            mods: Vec::new(),
            seats: styles.iter().copied().map(SeatSetup::new).collect(),
            tick_limit: None,
            piece_limit: None,
        }
    }

    /// The first seat of the team that `seat` is on, which stands for that team.
    pub fn team(&self, seat: usize) -> usize {
        let team = self.seats.get(seat).and_then(|seat| seat.team);
        team.and_then(|_| self.seats.iter().position(|other| other.team == team)).unwrap_or(seat)
    }

    /// Whether the mod of this name is on.
    pub fn has_mod(&self, name: &str) -> bool {
        self.mod_version(name).is_some()
    }

    /// The version of a mod that the round is played by, which in a replay may be an earlier one.
    pub fn mod_version(&self, name: &str) -> Option<u32> {
        self.mods.iter().find(|id| id.name == name).map(|id| id.version)
    }
}

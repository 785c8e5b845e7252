//! The solo leaderboards.

use std::{fmt, str::FromStr};

use chainfall_rules::{Style, text::excerpt};
use serde::{Deserialize, Serialize};

/// A solo game with a leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Contest {
    /// Score Attack on one seed for everyone. That and the style change at midnight UTC.
    #[default]
    Daily,
    /// Ranked by time.
    Sprint,
    /// Score Attack with puyos.
    ScorePuyo,
    /// Score Attack with minos.
    ScoreMino,
}

/// A server's leave to play one game for a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are those of a set-up")]
pub struct Attempt {
    pub mode: String,
    pub style: Style,
    pub seed: u64,
}

/// A player's best game in one contest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// What to ask for its replay by.
    pub id: u64,
    /// Whose it is.
    pub name: String,
    /// Its ticks if the contest [is timed](Contest::is_timed), and otherwise its score.
    pub result: u64,
    /// When it was set, in seconds since 1970.
    pub at: u64,
}

/// What came of a game that verified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Placing {
    /// It is the player's entry now, in this place.
    Entered(u32),
    /// Their earlier entry, in this place, is at least as good.
    NotTheirBest(u32),
    /// The leaderboard is full of better ones.
    TooLow,
}

impl Attempt {
    /// Under the mode's usual rules.
    pub fn new(mode: &str, style: Style, seed: u64) -> Self {
        Self { mode: mode.into(), style, seed }
    }
}

impl Contest {
    /// In the order of the menus.
    pub const ALL: &[Self] = &[Self::Daily, Self::Sprint, Self::ScorePuyo, Self::ScoreMino];

    /// Whether the lowest result is the best.
    pub const fn is_timed(self) -> bool {
        matches!(self, Self::Sprint)
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Contest {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.iter().copied().find(|contest| contest.to_string() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(Self::to_string).collect();
            format!("`{}` is no leaderboard; there are {}", excerpt(name), names.join(", "))
        })
    }
}

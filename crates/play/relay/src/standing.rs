//! How good a player is.

use serde::{Deserialize, Serialize};

/// A player's place on a server's ladder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// Nobody else there has it, or one that looks like it.
    pub name: String,
    /// Glicko-2, rounded. Everyone starts at 1500.
    pub rating: i32,
    /// The rated matches that they have played.
    pub games: u32,
}

/// A band of ratings, each 200 wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are in order")]
pub enum Tier {
    Bronze,
    Silver,
    Gold,
    Platinum,
    Diamond,
    Master,
}

/// A rated match, as one of its players remembers it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PastMatch {
    /// When it ended, in seconds since 1970.
    pub at: u64,
    /// `None` for one who has been deleted or banned since.
    pub opponent: Option<String>,
    /// `None` for a draw.
    pub won: Option<bool>,
    /// The rounds won and lost.
    pub rounds: [u32; 2],
    /// The rating that it left.
    pub rating: i32,
    /// By how much it moved that.
    pub change: i32,
}

/// All that a server knows of a player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Career {
    /// Where they stand now.
    pub standing: Standing,
    /// Their place among all who have played a match, from 1.
    pub rank: Option<u32>,
    /// Their latest matches, newest first.
    pub history: Vec<PastMatch>,
}

impl Standing {
    /// Until a player has this many matches, their rating says too little for a tier.
    pub const PLACEMENT_GAMES: u32 = 5;

    /// `None` before [`PLACEMENT_GAMES`](Self::PLACEMENT_GAMES).
    pub fn tier(&self) -> Option<Tier> {
        (self.games >= Self::PLACEMENT_GAMES).then_some(match self.rating {
            ..1300 => Tier::Bronze,
            1300..1500 => Tier::Silver,
            1500..1700 => Tier::Gold,
            1700..1900 => Tier::Platinum,
            1900..2100 => Tier::Diamond,
            2100.. => Tier::Master,
        })
    }
}

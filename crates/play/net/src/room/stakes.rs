//! What a rated match is played for, and how it came out.

use chainfall_relay::Standing;
use serde::{Deserialize, Serialize};

/// What a server tells the two players of a rated match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stakes {
    /// Where each seat's player stood before it.
    pub standings: [Standing; 2],
    /// Once the match is over, and what came of it has been stored.
    pub ruling: Option<Ruling>,
}

/// A server's last word on a rated match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ruling {
    /// It has moved the ratings.
    Counted {
        /// The seat, or `None` for a draw.
        winner: Option<usize>,
        /// Where each player stands now.
        standings: [Standing; 2],
    },
    /// One of the two did not come, so no round began.
    CalledOff,
    /// The server lost both players, or could not store the result.
    Void,
}

impl Stakes {
    /// By how much the match has moved a seat's rating, and to where.
    pub fn change(&self, seat: usize) -> Option<(i32, &Standing)> {
        let Some(Ruling::Counted { standings, .. }) = &self.ruling else { return None };
        let (before, after) = (self.standings.get(seat)?, standings.get(seat)?);
        Some((after.rating.saturating_sub(before.rating), after))
    }

    pub(super) fn fit(&self, players: usize) -> bool {
        players == self.standings.len()
            && !matches!(self.ruling, Some(Ruling::Counted { winner: Some(2..), .. }))
    }
}

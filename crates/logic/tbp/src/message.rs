//! What the two sides say. Unknown types and attributes are ignored, as the protocol asks.

use chainfall_rules::mino::Piece;
use serde::{Deserialize, Serialize};

use crate::location::Move;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum FromFrontEnd {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: String,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Start {
    pub(crate) hold: Option<Piece>,
    pub(crate) queue: Vec<Piece>,
    #[serde(default)]
    pub(crate) combo: u32,
    #[serde(default)]
    pub(crate) back_to_back: bool,
    /// Our own addition, for rules with a surge: the back-to-backs in a row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) back_to_backs: Option<u32>,
    /// From the floor up. A filled cell has its piece's letter, or `G` for garbage.
    pub(crate) board: Vec<Vec<Option<String>>>,
    pub(crate) randomizer: Option<Randomizer>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Randomizer {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum FromBot {
    Info(Info),
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
        #[serde(skip_deserializing)]
        move_info: MoveInfo,
    },
    #[serde(other)]
    Unknown,
}

/// Only ours is looked at, so whatever another bot says of itself is accepted.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Info {
    #[serde(skip_deserializing)]
    pub(crate) name: String,
    #[serde(skip_deserializing)]
    pub(crate) version: String,
    #[serde(skip_deserializing)]
    pub(crate) author: String,
    #[serde(skip_deserializing)]
    pub(crate) features: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct MoveInfo {
    pub(crate) nodes: u64,
    pub(crate) depth: usize,
}

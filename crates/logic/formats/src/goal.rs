use chainfall_rules::{Style, puyo::Colour};
use serde::{Deserialize, Serialize};

/// What a puzzle asks for. One placement must achieve all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Goal {
    /// Puyo: a chain.
    Chain {
        /// Its length.
        links: u32,
        /// A longer chain counts too.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        or_more: bool,
        /// What must be gone from the field afterwards.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clear: Option<Target>,
    },
    /// Puyo: a chain of any length that leaves none of something.
    Clear {
        /// What must be gone.
        target: Target,
    },
    /// Mino: a full T-spin.
    TSpin {
        /// The lines that it clears.
        lines: u8,
    },
    /// Mino: a clear that leaves the field empty.
    PerfectClear,
}

impl Goal {
    /// The style in which it can be reached.
    pub const fn style(self) -> Style {
        match self {
            Self::Chain { .. } | Self::Clear { .. } => Style::Puyo,
            Self::TSpin { .. } | Self::PerfectClear => Style::Mino,
        }
    }
}

/// The puyos that a [`Goal`] wants gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Target {
    /// Everything, which is an all clear.
    All,
    /// The jammers.
    Jammers,
    /// Every colour; jammers may stay.
    Colours,
    /// One colour.
    #[serde(untagged)]
    Colour(Colour),
}

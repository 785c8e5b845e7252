use chainfall_rules::{Style, puyo::Colour};
use serde::{Deserialize, Serialize};

use crate::scenario::{is_default, required_count};

/// What a puzzle asks for. Unless it counts a total, one placement must achieve all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Goal {
    /// Puyo: a chain.
    Chain {
        /// Its length.
        #[serde(deserialize_with = "required_count")]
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
        #[serde(deserialize_with = "required_count")]
        lines: u8,
    },
    /// Mino: a clear that leaves the field empty.
    PerfectClear,
    /// Puyo: so much of something pops, in one link or over the whole puzzle.
    #[non_exhaustive]
    Pop {
        /// What is counted.
        count: Count,
        /// The puyos that count; all of them if left out.
        #[serde(default, skip_serializing_if = "is_default")]
        target: Target,
        /// What the count has to be.
        #[serde(deserialize_with = "required_count")]
        number: u32,
        /// A higher count will do too.
        #[serde(default, skip_serializing_if = "is_default")]
        or_more: bool,
        /// For a total, what earlier placements have popped: each of [`Colour::ALL`], then jammers.
        #[serde(default, skip_serializing_if = "is_default")]
        popped: [u16; 6],
    },
}

impl Goal {
    /// A [`Pop`](Self::Pop) goal towards which nothing has popped yet.
    pub const fn pop(count: Count, target: Target, number: u32, or_more: bool) -> Self {
        Self::Pop { count, target, number, or_more, popped: [0; 6] }
    }

    /// Why it makes no sense as written.
    pub(crate) fn flaw(self) -> Option<&'static str> {
        let Self::Pop { count, target, number, popped, .. } = self else { return None };
        match (count, target) {
            _ if number == 0 => Some("`number` must be at least 1"),
            _ if !count.is_total() && !is_default(&popped) => Some("`popped` is only for a total"),
            (Count::Colours | Count::TotalColours, Target::Jammers | Target::Colour(_)) => {
                Some("a count of colours takes no `target`")
            }
            (Count::Groups | Count::GroupSize, Target::Jammers) => Some("jammers form no groups"),
            _ => None,
        }
    }

    /// The style in which it can be reached.
    pub const fn style(self) -> Style {
        match self {
            Self::Chain { .. } | Self::Clear { .. } | Self::Pop { .. } => Style::Puyo,
            Self::TSpin { .. } | Self::PerfectClear => Style::Mino,
        }
    }
}

/// What a [`Goal::Pop`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Count {
    /// The colours of one link.
    Colours,
    /// The puyos of one link.
    Puyos,
    /// The groups of one link.
    Groups,
    /// The puyos of one group.
    GroupSize,
    /// The colours of the whole puzzle.
    TotalColours,
    /// The puyos of the whole puzzle.
    TotalPuyos,
}

impl Count {
    /// Whether it runs on from one placement to the next.
    pub const fn is_total(self) -> bool {
        matches!(self, Self::TotalColours | Self::TotalPuyos)
    }
}

/// The puyos that a [`Goal`] wants gone, or counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Target {
    /// Everything, jammers included.
    #[default]
    All,
    /// The jammers.
    Jammers,
    /// Every colour; jammers may stay.
    Colours,
    /// One colour.
    #[serde(untagged)]
    Colour(Colour),
}

//! The ways in which CPUs of one strength differ.

use chainfall_rules::Style;
use serde::{Deserialize, Serialize};

/// What a CPU likes to do. On a board of the other style it plays as [`Balanced`](Self::Balanced).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Habit {
    /// Whatever wins, as the five levels play.
    #[default]
    Balanced,
    /// Puyo: piles up the side columns and hopes for luck.
    Stacker,
    /// Puyo: fires short chains again and again.
    Harasser,
    /// Puyo: builds one huge chain, and ignores small threats.
    Builder,
    /// Puyo: waits, and answers an attack with its chain.
    Counter,
    /// Mino: keeps a well, and clears four lines.
    FourLines,
    /// Mino: goes for T-spins.
    TSpins,
    /// Mino: builds a wide well, and runs a long REN down it.
    Rens,
    /// Mino: hunts perfect clears.
    PerfectClears,
}

impl Habit {
    /// Every habit.
    pub const ALL: &[Self] = &[
        Self::Balanced,
        Self::Stacker,
        Self::Harasser,
        Self::Builder,
        Self::Counter,
        Self::FourLines,
        Self::TSpins,
        Self::Rens,
        Self::PerfectClears,
    ];

    /// What files call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Balanced => "balanced",
            Self::Stacker => "stacker",
            Self::Harasser => "harasser",
            Self::Builder => "builder",
            Self::Counter => "counter",
            Self::FourLines => "four-lines",
            Self::TSpins => "t-spins",
            Self::Rens => "rens",
            Self::PerfectClears => "perfect-clears",
        }
    }

    /// The style in which it shows; `None` for [`Balanced`](Self::Balanced).
    pub const fn style(self) -> Option<Style> {
        match self {
            Self::Balanced => None,
            Self::Stacker | Self::Harasser | Self::Builder | Self::Counter => Some(Style::Puyo),
            Self::FourLines | Self::TSpins | Self::Rens | Self::PerfectClears => Some(Style::Mino),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_those_of_serde() {
        for &habit in Habit::ALL {
            assert_eq!(toml::Value::try_from(habit), Ok(habit.name().into()));
        }
    }
}

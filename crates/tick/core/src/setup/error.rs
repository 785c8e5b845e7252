use chainfall_rules::{Style, ruleset::RuleError};

/// Why a round cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum SetupError {
    #[error("the mode `{name}` is not in this build; its modes are {known}")]
    UnknownMode { name: String, known: String },
    #[error("the mod `{name}` is missing from this build; its mods are {known}")]
    UnknownMod { name: String, known: String },
    #[error("the game needs version {wanted} of the mod `{name}`, but this build has version {found}")]
    ModVersion { name: String, wanted: u32, found: u32 },
    #[error("the mode `{mode}` needs the mod `{name}` on")]
    ModOff { mode: &'static str, name: &'static str },
    #[error("the mode `{mode}` takes {allowed} seat(s), not {found}")]
    SeatCount { mode: &'static str, allowed: String, found: usize },
    #[error("`{name}` cannot be played in {style} style")]
    Style { name: &'static str, style: Style },
    #[error("seat {number}: {problem}")]
    Seat { number: usize, problem: String },
    #[error("every seat is on one team, so nobody has an opponent")]
    OneTeam,
    #[error("versus.targeting can be `everyone` only where all seats have one style")]
    EveryoneInMixedStyles,
    #[error(transparent)]
    Rules(#[from] RuleError),
}

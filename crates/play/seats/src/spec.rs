use std::{fmt, str::FromStr};

use chainfall_bot::Level;
use chainfall_rules::{Style, text::excerpt};

use crate::outside;

/// Who is asked to play a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// Someone at this machine.
    Person,
    /// The built-in CPU.
    Cpu(Level),
    /// A Tetris Bot Protocol program. Only the player's own command line or settings may name one.
    Program(String),
    /// A CPU that a mod [added](crate::CpuAppExt::add_cpu), or a [`Persona`](crate::Persona), by its name.
    NamedCpu(String),
}

impl Occupant {
    /// Whether this build can run a [`Program`](Self::Program).
    pub const PROGRAMS_CAN_RUN: bool = outside::CAN_RUN;
}

/// A seat as the command line writes it: `puyo`, `mino:cpu3`, `puyo:cpu=NAME` or `mino:tbp=PROGRAM`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatSpec {
    /// The board's style.
    pub style: Style,
    /// Who plays it.
    pub occupant: Occupant,
}

impl SeatSpec {
    /// A seat for someone at this machine.
    pub const fn person(style: Style) -> Self {
        Self { style, occupant: Occupant::Person }
    }

    /// A seat for the built-in CPU.
    pub const fn cpu(style: Style, level: Level) -> Self {
        Self { style, occupant: Occupant::Cpu(level) }
    }

    /// A seat for a CPU that a mod added.
    pub fn named_cpu(style: Style, name: &str) -> Self {
        Self { style, occupant: Occupant::NamedCpu(name.into()) }
    }

    /// Refuses a program that is not there, so that a slip of the keys is not taken for a forfeit.
    pub fn check(&self) -> Result<(), MissingProgram> {
        match &self.occupant {
            Occupant::Program(program) if !outside::exists(program) => Err(MissingProgram(program.clone())),
            _ => Ok(()),
        }
    }
}

/// A seat names an outside bot that cannot be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bot `{0}` cannot be started: {why}", why = outside::WHY_MISSING)]
pub struct MissingProgram(String);

impl FromStr for SeatSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let refusal = || {
            format!(
                "`{}` is not a seat; write puyo or mino for a person, STYLE:cpu1 to STYLE:cpu5, STYLE:cpu=NAME, or mino:tbp=PROGRAM",
                excerpt(text)
            )
        };
        let (style, occupant) =
            text.split_once(':').map_or((text, None), |(style, occupant)| (style, Some(occupant)));
        let style = style.parse().map_err(|_| refusal())?;
        let occupant = match occupant {
            None => Some(Occupant::Person),
            Some(word) => match word.split_once('=') {
                Some(("cpu", name)) => (!name.is_empty()).then(|| Occupant::NamedCpu(name.into())),
                Some(("tbp", program)) => {
                    (style == Style::Mino && !program.is_empty()).then(|| Occupant::Program(program.into()))
                }
                _ => word
                    .strip_prefix("cpu")
                    .and_then(|level| Level::new(level.parse().ok()?))
                    .map(Occupant::Cpu),
            },
        };
        Ok(Self { style, occupant: occupant.ok_or_else(refusal)? })
    }
}

impl fmt::Display for SeatSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.occupant {
            Occupant::Person => write!(f, "{}", self.style),
            Occupant::Cpu(level) => write!(f, "{}:cpu{}", self.style, level.number()),
            Occupant::NamedCpu(name) => write!(f, "{}:cpu={name}", self.style),
            Occupant::Program(program) => write!(f, "{}:tbp={program}", self.style),
        }
    }
}

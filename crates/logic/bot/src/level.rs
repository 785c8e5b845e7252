use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{Dial, Habit};

/// How strong a CPU is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(#[serde(deserialize_with = "level_number")] u8);

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    /// The strongest.
    pub const MAX: Self = Self(5);

    /// The level with this number.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }
}

fn level_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let level = Level::new(u8::deserialize(deserializer)?);
    level.map(Level::number).ok_or_else(|| D::Error::custom("a level is from 1 to 5"))
}

/// How a CPU is asked to play one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Temper {
    /// Its strength.
    pub level: Level,
    /// Seeds its guesses and mistakes. It must not be used to foresee pieces.
    pub seed: u64,
    /// The seat sets the pace, so the CPU adds no delay of its own.
    pub paced: bool,
    /// Playing alone, the game ends after this many pieces.
    pub piece_limit: Option<u32>,
    /// Whether it reads the trays and the other field. Benchmarks turn this off to show its worth.
    pub versus: bool,
    /// Its strength, in place of `level`.
    #[serde(default)]
    pub dial: Option<Dial>,
    /// What it likes to do.
    #[serde(default)]
    pub habit: Habit,
}

impl Temper {
    /// A CPU at its own pace.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            paced: false,
            piece_limit: None,
            versus: true,
            dial: None,
            habit: Habit::Balanced,
        }
    }

    pub(crate) fn strength(&self) -> Dial {
        self.dial.unwrap_or(self.level.into())
    }
}

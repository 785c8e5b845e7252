use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Which of the two games a board plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Falling pairs and colour chains.
    Puyo,
    /// Tetrominoes and line clears.
    Mino,
}

impl Style {
    /// Both styles, in the order that menus list them.
    pub const ALL: [Self; 2] = [Self::Puyo, Self::Mino];

    /// The word used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Puyo => "puyo",
            Self::Mino => "mino",
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Style {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|style| style.name() == word)
            .ok_or_else(|| format!("unknown style `{word}`; the styles are puyo and mino"))
    }
}

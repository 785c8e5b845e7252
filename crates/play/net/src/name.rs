//! Text that comes from a peer.

use std::fmt;

use chainfall_relay::printable;
use serde::{Deserialize, Serialize};

/// A name that is short and safe to show, whoever made it up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The most letters that a name keeps.
    pub const LONGEST: usize = 16;
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let name = printable(&text, Self::LONGEST);
        Self(if name.is_empty() { "?".into() } else { name })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

//! Text that comes from a peer.

use std::fmt;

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

/// A peer's text made fit to show: no longer than `most`, and with nothing that steers a terminal or
/// reverses the text around it.
pub(crate) fn printable(text: &str, most: usize) -> String {
    let invisible = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}')
    };
    let short: String = text.trim().chars().filter(|&letter| !invisible(letter)).take(most).collect();
    short.trim().to_owned()
}

//! Quoting what a player wrote.

// Released under this path. Their home is `chainfall_platform::text`.
#[doc(hidden)]
pub use chainfall_platform::text::{Lines, MAX_BYTES, TextError, decode, read};

/// `text` made fit to quote in a message: short, and with no control characters.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 60;
    let mut short: String = text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(MOST).is_some() {
        short.push_str("...");
    }
    short
}

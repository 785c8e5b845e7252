use std::{fmt, str::FromStr};

use chainfall_rules::text::excerpt;
use serde::{Deserialize, Serialize};

/// A room's short code, and the end of its link: ASCII letters, digits, `-` and `_`. Case does not
/// count, but is kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomName(String);

/// A text that cannot name a room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` cannot name a room; use up to {most} letters, digits, - and _", most = RoomName::LONGEST)]
pub struct BadRoomName(String);

impl RoomName {
    /// The most letters.
    pub const LONGEST: usize = 32;

    fn folded(&self) -> String {
        self.0.to_ascii_lowercase()
    }
}

impl FromStr for RoomName {
    type Err = BadRoomName;

    fn from_str(text: &str) -> Result<Self, BadRoomName> {
        let name = text.trim();
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let fits = is_plain && (1..=Self::LONGEST).contains(&name.len());
        fits.then(|| Self(name.into())).ok_or_else(|| BadRoomName(excerpt(text)))
    }
}

impl TryFrom<String> for RoomName {
    type Error = BadRoomName;

    fn try_from(text: String) -> Result<Self, BadRoomName> {
        text.parse()
    }
}

impl PartialEq for RoomName {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl Eq for RoomName {}

impl std::hash::Hash for RoomName {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.folded().hash(state);
    }
}

impl fmt::Display for RoomName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

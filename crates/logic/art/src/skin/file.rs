use chainfall_rules::text::excerpt;
use serde::{Deserialize, Serialize};

use super::{Background, BoardColours, Finish, ImageFiles, MinoColours, PuyoColours, Sheets, SkinError};

const VERSION: i64 = 1;

/// The name and text of each skin that comes with the game, the default first.
pub const BUNDLED: [(&str, &str); 3] = [
    ("aurora", include_str!("../../../../../assets/skins/aurora.toml")),
    ("neon", include_str!("../../../../../assets/skins/neon.toml")),
    ("paper", include_str!("../../../../../assets/skins/paper.toml")),
];

/// How the game looks. The default is the `aurora` skin.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Skin {
    #[serde(rename = "version")]
    _version: Version,
    /// How cells are shaded.
    pub finish: Finish,
    /// The colours of puyos, and of their effects.
    pub puyo: PuyoColours,
    /// The colours of minos, and of their ghosts and effects.
    pub mino: MinoColours,
    /// The colours of frames and panels.
    pub board: BoardColours,
    /// What is behind the boards and the menus.
    pub background: Background,
    /// The picture files that the skin names.
    pub images: ImageFiles,
    /// Those pictures, once whoever can decode files has supplied them.
    #[serde(skip)]
    pub sheets: Sheets,
}

/// Accepts the format versions that this release reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
struct Version;

impl From<Version> for i64 {
    fn from(_: Version) -> Self {
        VERSION
    }
}

impl TryFrom<i64> for Version {
    type Error = String;

    fn try_from(version: i64) -> Result<Self, String> {
        let known = (1..=VERSION).contains(&version);
        known
            .then_some(Self)
            .ok_or(format!("it is a version {version} skin; this release reads version {VERSION}"))
    }
}

impl Skin {
    /// Reads a skin file. What it leaves out is as in the default skin.
    pub fn from_toml(text: &str) -> Result<Self, SkinError> {
        #[derive(Deserialize)]
        struct Header {
            #[serde(default, rename = "version")]
            _version: Version,
        }

        // The version goes first, because a newer skin's keys would only be reported as unknown.
        toml::from_str(text).and_then(|_: Header| toml::from_str(text)).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let index = text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            let line = excerpt(text.lines().nth(index).unwrap_or_default().trim());
            SkinError::Line {
                line: index + 1,
                text: line,
                reason: error.message().chars().take(200).collect(),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rgb;

    #[test]
    fn the_bundled_skins_load_and_only_the_first_is_the_default() {
        let is_default = BUNDLED.map(|(_, text)| Skin::from_toml(text).unwrap() == Skin::default());
        assert_eq!(is_default, [true, false, false]);
    }

    #[test]
    fn a_partial_skin_changes_only_what_it_names() {
        let mut expected = Skin::default();
        (expected.puyo.red, expected.mino.t) = (Rgb::hex(0xff8800), Rgb::hex(0x0a0b0c));
        assert_eq!(Skin::from_toml("puyo.red = '#f80'\nmino.t = ' 0A0B0C '"), Ok(expected));
    }

    #[test]
    fn mistakes_are_named_with_their_line() {
        for (text, expected) in [
            ("\n[puyo]\nred = 'crimson'", "line 3 (`red = 'crimson'`): `crimson` is not a colour"),
            ("[puyo]\nrde = '#fff'", "unknown field `rde`, expected one of `red`"),
            ("finish = 'matt'", "expected one of `gloss`, `flat`, `neon`"),
            ("sparkle = true\nversion = 2", "line 2 (`version = 2`): it is a version 2 skin"),
            ("[board", "line 1"),
        ] {
            let message = Skin::from_toml(text).unwrap_err().to_string();
            assert!(message.contains(expected), "{message}");
        }
    }
}

//! The kinds of thing that the player's folder holds.

use std::collections::BTreeMap;

use bevy_ecs::event::Event;

/// What a file, or a few that belong together, are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A replay, with its pins.
    Replay,
    /// Scenarios, a fumen or a link. One with a goal is a drill.
    Position,
    /// A rule pack.
    Rules,
    /// A skin.
    Skin,
    /// A sound pack.
    Sounds,
    /// A language, its font, or both.
    Language,
    /// Anything else in a whole folder, such as a mod's saved file.
    Other,
    /// `records.toml`.
    Records,
    /// `drills.toml`.
    Progress,
    /// `settings.toml`.
    Settings,
    /// A character.
    Character,
    /// `journey.toml`.
    Journey,
}

impl Kind {
    /// The kinds of pack.
    pub const PACKS: &[Self] = &[Self::Rules, Self::Skin, Self::Sounds, Self::Language, Self::Character];

    /// Where in the player's folder they are kept; empty for its top.
    pub const fn folder(self) -> &'static str {
        match self {
            Self::Replay => "replays",
            Self::Position => "positions",
            Self::Rules => "rules",
            Self::Skin => "skins",
            Self::Sounds => "sounds",
            Self::Language => "languages",
            Self::Character => "characters",
            Self::Other | Self::Records | Self::Progress | Self::Settings | Self::Journey => "",
        }
    }

    /// The section and key of the setting that chooses a pack of this kind.
    pub(super) const fn setting(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Rules => Some(("setup", "rules")),
            Self::Skin => Some(("video", "skin")),
            Self::Sounds => Some(("sound", "pack")),
            Self::Language => Some(("language", "choice")),
            _ => None,
        }
    }

    /// The saved file of this name, in any case.
    pub(super) fn of_saved_file(stem: &str) -> Option<Self> {
        let known = [
            ("settings", Self::Settings),
            ("records", Self::Records),
            ("drills", Self::Progress),
            ("journey", Self::Journey),
        ];
        known.into_iter().find(|(name, _)| stem.eq_ignore_ascii_case(name)).map(|(_, kind)| kind)
    }
}

/// Triggered when the game has added or removed files of this kind, so that lists are read again.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct FolderChanged(pub Kind);

/// One thing that has arrived.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parcel {
    /// What it is.
    pub kind: Kind,
    /// What it will be called, if that is free.
    pub name: String,
    /// The path that it came under, for messages.
    pub origin: String,
    /// Its files, by what follows the name in their paths: `.toml`, or `/skin.toml`.
    pub files: BTreeMap<String, Vec<u8>>,
    /// It is part of a whole folder, which moves as it is, faults and all.
    pub is_from_home: bool,
}

impl Parcel {
    pub(super) fn new(kind: Kind, name: &str, origin: &str) -> Self {
        Self { kind, name: name.into(), origin: origin.into(), files: BTreeMap::new(), is_from_home: false }
    }

    pub(super) fn with(mut self, ending: impl Into<String>, bytes: Vec<u8>) -> Self {
        self.files.insert(ending.into(), bytes);
        self
    }

    /// The contents of its first file, which for most kinds is the only one.
    pub fn bytes(&self) -> &[u8] {
        self.files.values().next().map_or(&[], Vec::as_slice)
    }
}

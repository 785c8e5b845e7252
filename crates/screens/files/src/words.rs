//! How files and their fates are put into words.

use std::{collections::BTreeMap, path::Path};

use bevy::prelude::*;
use chainfall_formats::LinkError;
use chainfall_rules::text::excerpt;
use chainfall_store::transfer::{Kept, Kind};
use chainfall_ui::prelude::*;

pub(crate) const ENGLISH: &str = include_str!("../../../../assets/locales/en/files.ftl");

/// What the messages choose their wording by.
pub(crate) const fn selector(kind: Kind) -> &'static str {
    match kind {
        Kind::Replay => "replay",
        Kind::Position => "position",
        Kind::Rules => "rules",
        Kind::Skin => "skin",
        Kind::Sounds => "sounds",
        Kind::Language => "language",
        Kind::Character => "character",
        Kind::Journey => "journey",
        Kind::Records => "records",
        Kind::Progress => "drills",
        Kind::Settings => "settings",
        _ => "other",
    }
}

/// The name of the file that holds records, solved drills, the Journey or settings.
pub(crate) fn saved_file(kind: Kind) -> String {
    format!("{}.toml", selector(kind))
}

pub(crate) fn about(key: &'static str, kind: Kind, kept: &Kept) -> Phrase {
    Phrase::new(key).arg("kind", selector(kind)).arg("name", excerpt(&kept.name))
}

/// `3 replays, 1 skin`
pub(crate) fn counts(counts: &BTreeMap<Kind, usize>) -> Phrase {
    let each = counts
        .iter()
        .map(|(&kind, &count)| Phrase::new(format!("files-count-{}", selector(kind))).arg("count", count));
    let list = each.reduce(|list, next| Phrase::new("files-list").arg("list", list).arg("next", next));
    list.unwrap_or(Phrase::literal(""))
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Why a link cannot be opened.
pub fn link_error(error: &LinkError) -> Phrase {
    match error {
        LinkError::CutShort => "files-link-cut-short".into(),
        LinkError::Newer => "files-link-newer".into(),
        LinkError::Option(option) => Phrase::new("files-link-option").arg("option", option.as_str()),
        LinkError::Damaged => "files-link-damaged".into(),
        other => Phrase::literal(other),
    }
}

/// This crate's phrases and the store's notices, for the command line.
pub fn in_english(phrases: impl IntoIterator<Item = Phrase>) -> Vec<String> {
    let mut app = App::new();
    app.add_translation("en", ENGLISH)
        .add_translation("en", include_str!("../../../../assets/locales/en/ui.ftl"));
    phrases.into_iter().map(|phrase| app.world().resource::<Locale>().say(&phrase)).collect()
}

//! Languages in the player's folder, and the fonts that come with them.

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
};

use bevy::prelude::*;
use chainfall_platform::{files, text};
use chainfall_store::{Home, Notice, Notices};
use ttf_parser::Face;

use super::Locale;
use crate::FONT;

const FOLDER: &str = "languages";
const LARGEST_FONT: u64 = 64 << 20;

/// The font of each language that has its own.
#[derive(Resource, Default)]
pub(super) struct PackFonts(HashMap<String, Handle<Font>>);

pub(super) fn load_packs(
    home: Res<Home>,
    mut locale: ResMut<Locale>,
    mut notices: ResMut<Notices>,
    mut pack_fonts: ResMut<PackFonts>,
    mut fonts: Option<ResMut<Assets<Font>>>,
) {
    let font_files = ["ttf", "otf"].map(|extension| home.pack_files(FOLDER, extension)).concat();
    for pack in home.pack_files(FOLDER, "ftl") {
        let fluent = text::read(&pack.path).map_err(|error| error.to_string());
        let (tag, fluent) = match fluent.and_then(|fluent| Ok((locale.add(&pack.name, &fluent)?, fluent))) {
            Ok(added) => added,
            Err(why) => {
                notices.push(Notice::broken_pack(&pack.path, why));
                continue;
            }
        };
        let font =
            font_files.iter().find(|font| font.name.eq_ignore_ascii_case(&pack.name)).and_then(|font| {
                read_font(&font.path).map_err(|why| notices.push(Notice::broken_pack(&font.path, why))).ok()
            });
        let missing = missing_letters(&fluent, font.as_deref().unwrap_or(FONT));
        if let Some(first) = missing.first() {
            let notice = Notice::new("notice-missing-letters")
                .arg("file", pack.path.display())
                .arg("count", missing.len());
            notices.push(
                notice
                    .arg("first", format!("U+{:04X}", u32::from(*first)))
                    .arg("font", format!("{}.ttf", pack.name)),
            );
        }
        if let Some((font, fonts)) = font.zip(fonts.as_mut()) {
            pack_fonts.0.insert(tag, fonts.add(Font::from_bytes(font)));
        }
    }
}

fn read_font(path: &Path) -> Result<Vec<u8>, String> {
    let bytes = files::read_up_to(path, LARGEST_FONT).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > LARGEST_FONT {
        return Err("it is over the limit of 64 MiB".into());
    }
    Face::parse(&bytes, 0).map_err(|error| format!("it is not a TrueType or OpenType font: {error}"))?;
    Ok(bytes)
}

/// The characters of a Fluent file, comments aside, that a font cannot draw.
pub(crate) fn missing_letters(fluent: &str, font: &[u8]) -> BTreeSet<char> {
    let face = Face::parse(font, 0).ok();
    let letters = fluent.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
    let drawn = |letter: char| face.as_ref().is_some_and(|face| face.glyph_index(letter).is_some());
    letters.filter(|&letter| !letter.is_whitespace() && !drawn(letter)).collect()
}

/// Texts that chose no font of their own take the language's.
pub(super) fn apply_pack_font(locale: Res<Locale>, pack_fonts: Res<PackFonts>, texts: Query<&mut TextFont>) {
    if pack_fonts.0.is_empty() {
        return;
    }
    let wanted = FontSource::Handle(pack_fonts.0.get(locale.language()).cloned().unwrap_or_default());
    let is_ours = |handle: &Handle<Font>| {
        *handle == Handle::default() || pack_fonts.0.values().any(|font| font == handle)
    };
    for mut text in texts {
        if text.font != wanted && matches!(&text.font, FontSource::Handle(handle) if is_ours(handle)) {
            text.font = wanted.clone();
        }
    }
}

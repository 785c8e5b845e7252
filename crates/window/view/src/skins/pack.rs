//! Skin packs: `skins/NAME.toml`, or `skins/NAME/skin.toml` with its pictures beside it.

use std::path::{Component, Path, PathBuf};

use chainfall_art::{Skin, skin::SkinError};
use chainfall_rules::text::{self, TextError, excerpt};
use chainfall_store::Home;

use crate::png::{self, PngError};

const FOLDER: &str = "skins";

/// Why a pack is skipped.
#[derive(Debug, thiserror::Error)]
pub(super) enum PackError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Skin(#[from] SkinError),
    #[error("its picture `{0}` must be in the skin's own folder")]
    Outside(String),
    #[error("its picture `{0}` cannot be used: {1}")]
    Png(String, PngError),
    #[error("its picture `{0}` cannot be used: {1}")]
    Sheet(String, SkinError),
}

/// How much of a pack's pictures is read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// Enough to list it: backgrounds, which are slow to decode, are only checked.
    Headers,
    Pixels,
}

/// The name and skin file of every pack.
pub(super) fn find(home: &Home) -> Vec<(String, PathBuf)> {
    let files = home.pack_files(FOLDER, "toml").into_iter().map(|pack| (pack.name, pack.path));
    let folders = home.pack_folders(FOLDER).into_iter().map(|pack| {
        let inside = Home::at(&pack.path).pack_files("", "toml");
        let file = inside.iter().find(|file| file.name.eq_ignore_ascii_case("skin")).or(inside.first());
        (pack.name, file.map_or_else(|| pack.path.join("skin.toml"), |file| file.path.clone()))
    });
    files.chain(folders).collect()
}

pub(super) fn read(file: &Path, depth: Depth) -> Result<Skin, PackError> {
    let mut skin = Skin::from_toml(&text::read(file)?)?;
    let load =
        |name: &String| png::read(&beside(file, name)?).map_err(|why| PackError::Png(excerpt(name), why));
    let decode = |name: &String| png::decode(&load(name)?).map_err(|why| PackError::Png(excerpt(name), why));
    if let Some(name) = &skin.images.puyos {
        skin.sheets.set_puyos(decode(name)?).map_err(|why| PackError::Sheet(excerpt(name), why))?;
    }
    if let Some(name) = &skin.images.minos {
        skin.sheets.set_minos(decode(name)?).map_err(|why| PackError::Sheet(excerpt(name), why))?;
    }
    match &skin.images.background {
        Some(name) if depth == Depth::Pixels => skin.sheets.set_background(decode(name)?),
        Some(name) => drop(load(name)?),
        None => {}
    }
    Ok(skin)
}

/// Packs are passed around, so one may not reach for other files on the machine.
fn beside(file: &Path, name: &str) -> Result<PathBuf, PackError> {
    let relative = PathBuf::from(name.replace('\\', "/"));
    let inside = relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    inside.then(|| file.with_file_name(relative)).ok_or_else(|| PackError::Outside(excerpt(name)))
}

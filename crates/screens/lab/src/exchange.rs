//! Positions in and out: the clipboard and the player's files.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use chainfall_coach::Page;
use chainfall_core::{Catalog, MatchRequest};
use chainfall_rules::{Style, text};
use chainfall_store::{Home, Notice, write_atomically};
use chainfall_ui::prelude::*;

use crate::{
    practice::{Session, Source, open_or_complain},
    words,
};

pub(crate) const FOLDER: &str = "positions";
pub(crate) const EXTENSION: &str = "json";

pub(crate) fn paste(world: &mut World) {
    let text = world.get_resource_mut::<EguiClipboard>().and_then(|mut clipboard| clipboard.get_text());
    let pages = read_text(world, &text.unwrap_or_default());
    show(world, pages);
}

pub(crate) fn copy(world: &mut World) {
    let Some(page) = Session::scope(world, Session::present_page) else { return };
    let news = match page.to_shared() {
        Ok(text) if !put_on_clipboard(world, &text) => "lab-no-clipboard".into(),
        Ok(_) if page.layout.style() == Style::Puyo => "lab-copied-puyo".into(),
        Ok(_) => "lab-copied-mino".into(),
        Err(error) => words::export_error(&error),
    };
    world.write_message(Toast(news));
}

/// Reads it back, as the clipboard does not say when it has failed.
fn put_on_clipboard(world: &mut World, text: &str) -> bool {
    world.get_resource_mut::<EguiClipboard>().is_some_and(|mut clipboard| {
        clipboard.set_text(text);
        clipboard.get_text().is_some_and(|kept| kept == text)
    })
}

/// Saves the present position under `name`, or under its style if that is blank.
pub(crate) fn save(world: &mut World, name: &str) {
    let Some(page) = Session::scope(world, Session::present_page) else { return };
    let (mut scenario, name) = (page.to_scenario(), name.trim());
    scenario.name = Some(name.to_owned()).filter(|name| !name.is_empty());
    let stem = Some(file_stem(name)).filter(|stem| !stem.is_empty());
    let path =
        free_path(&world.resource::<Home>().join(FOLDER), stem.as_deref().unwrap_or(scenario.style.name()));
    let news = match write_atomically(&path, format!("{scenario}\n").as_bytes()) {
        Ok(()) => {
            Phrase::new("lab-saved").arg("file", path.file_name().unwrap_or_default().display().to_string())
        }
        Err(error) => Notice::not_saved(&path, error).into(),
    };
    world.write_message(Toast(news));
}

/// As much of `name` as every file system takes literally.
fn file_stem(name: &str) -> String {
    const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"];
    let safe =
        |letter: char| if letter.is_control() || r#"/\:*?"<>|."#.contains(letter) { '_' } else { letter };
    let stem: String = name.chars().take(60).map(safe).collect();
    let bare = stem.trim_end().trim_end_matches(char::is_numeric);
    if DEVICES.iter().any(|device| device.eq_ignore_ascii_case(bare)) { stem + "_" } else { stem }
}

/// A saved position is never written over.
fn free_path(folder: &Path, stem: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{EXTENSION}"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.{EXTENSION}"));
    }
    path
}

pub(crate) fn read_file(world: &World, path: &Path) -> Result<Vec<Page>, Phrase> {
    read_text(world, &text::read(path).map_err(Phrase::literal)?)
}

fn read_text(world: &World, text: &str) -> Result<Vec<Page>, Phrase> {
    let request = world.get_resource::<MatchRequest>().cloned().unwrap_or_default();
    let rules = world.resource::<Catalog>().rules_for(&request).map_err(Phrase::literal)?;
    Page::read_all(text, &rules).map_err(|error| words::page_error(&error))
}

/// Opens the pages, or says why there are none and leaves the board as it is.
pub(crate) fn show(world: &mut World, pages: Result<Vec<Page>, Phrase>) {
    match pages {
        Ok(pages) => open_or_complain(world, Source::of_pages(pages)),
        Err(why) => _ = world.write_message(Toast(words::not_opened(why))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_a_name() {
        let stems = ["../../x", "C:\\a?", "nul", "com1", "階段 3-1", ".hidden"].map(file_stem);
        assert_eq!(stems, ["______x", "C__a_", "nul_", "com1_", "階段 3-1", "_hidden"]);
    }
}

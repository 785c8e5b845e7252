//! Positions in and out: the clipboard and the player's files.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_coach::Page;
use chainfall_core::{Catalog, MatchRequest};
use chainfall_platform::{files, text};
use chainfall_rules::Style;
use chainfall_store::{Home, Notice};
use chainfall_ui::{Paste, Pasteboard, prelude::*};

use crate::{
    practice::{Open, Session, Source},
    words,
};

pub(crate) const FOLDER: &str = "positions";
pub(crate) const EXTENSION: &str = "json";

/// The paste that is on its way, if one is.
#[derive(Resource, Default)]
struct Pasting(Option<Paste>);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pasting>().add_systems(Update, open_pasted.after(MenuSystems));
}

pub(crate) fn paste(mut commands: Commands, mut pasteboard: Pasteboard) {
    commands.insert_resource(Pasting(Some(pasteboard.paste())));
}

fn open_pasted(mut pasting: ResMut<Pasting>, mut importer: Importer) {
    if let Some(text) = Paste::finish(&mut pasting.0) {
        importer.open(importer.read_text(&text));
    }
}

/// A command that sends the present position somewhere, once its turn has been played out.
#[derive(Clone)]
pub(crate) enum Export {
    Copy,
    /// Under this name, or under its style if that is blank.
    Save(String),
}

impl Command for Export {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(page) = Session::scope(world, Session::present_page) else { return };
        match self {
            Self::Copy => _ = world.run_system_cached_with(copy, page),
            Self::Save(name) => _ = world.run_system_cached_with(save, (page, name)),
        }
    }
}

fn copy(In(page): In<Page>, mut pasteboard: Pasteboard, mut toasts: MessageWriter<Toast>) {
    toasts.write(Toast(match page.to_shared() {
        Ok(text) if !pasteboard.copy(&text) => "lab-no-clipboard".into(),
        Ok(_) if page.layout.style() == Style::Puyo => "lab-copied-puyo".into(),
        Ok(_) => "lab-copied-mino".into(),
        Err(error) => words::export_error(&error),
    }));
}

fn save(In((page, name)): In<(Page, String)>, home: Res<Home>, mut toasts: MessageWriter<Toast>) {
    let (mut scenario, name) = (page.to_scenario(), name.trim());
    scenario.name = Some(name.to_owned()).filter(|name| !name.is_empty());
    let stem = Some(file_stem(name)).filter(|stem| !stem.is_empty());
    let (folder, stem) = (home.join(FOLDER), stem.as_deref().unwrap_or(scenario.style.name()));
    let news = match files::create_numbered(&folder, stem, EXTENSION, format!("{scenario}\n").as_bytes()) {
        Ok(path) => {
            Phrase::new("lab-saved").arg("file", path.file_name().unwrap_or_default().display().to_string())
        }
        Err(error) => Notice::not_saved(&folder.join(stem).with_added_extension(EXTENSION), error).into(),
    };
    toasts.write(Toast(news));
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

/// Reads positions under the rules of the command line, and opens them.
#[derive(SystemParam)]
pub(crate) struct Importer<'w, 's> {
    commands: Commands<'w, 's>,
    catalog: Res<'w, Catalog>,
    command_line: Option<Res<'w, MatchRequest>>,
}

impl Importer<'_, '_> {
    pub(crate) fn read_file(&self, path: &Path) -> Result<Vec<Page>, Phrase> {
        self.read_text(&text::read(path).map_err(Phrase::literal)?)
    }

    fn read_text(&self, text: &str) -> Result<Vec<Page>, Phrase> {
        let request = self.command_line.as_deref().cloned().unwrap_or_default();
        let rules = self.catalog.rules_for(&request).map_err(Phrase::literal)?;
        Page::read_all(text, &rules).map_err(|error| words::page_error(&error))
    }

    /// Opens the pages, or says why there are none and leaves the board as it is.
    pub(crate) fn open(&mut self, pages: Result<Vec<Page>, Phrase>) {
        match pages {
            Ok(pages) => self.commands.queue(Open(Source::of_pages(pages))),
            Err(why) => _ = self.commands.write_message(Toast(words::not_opened(why))),
        }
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

//! Positions in and out: the clipboard, links and the player's files.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_coach::Page;
use chainfall_core::{Catalog, MatchRequest};
use chainfall_files::{CopyLink, Download, OpenPosition};
use chainfall_formats::PageLink;
use chainfall_platform::{files, text};
use chainfall_replay::{Replay, ReplayError};
use chainfall_rules::Style;
use chainfall_store::{
    Home, Notice,
    transfer::{Kind, safe_name},
};
use chainfall_ui::{Paste, Pasteboard, prelude::*};

use crate::{
    Positions,
    link::{Extent, link_to},
    practice::{Open, Session, Source},
    words,
};

pub(crate) const FOLDER: &str = Kind::Position.folder();
pub(crate) const EXTENSION: &str = "json";

/// The paste that is on its way, if one is.
#[derive(Resource, Default)]
struct Pasting(Option<Paste>);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pasting>()
        .add_systems(Update, open_pasted.after(MenuSystems))
        .add_observer(|asked: On<OpenPosition>, mut importer: Importer| importer.open_text(&asked.0));
}

pub(crate) fn paste(mut commands: Commands, mut pasteboard: Pasteboard) {
    commands.insert_resource(Pasting(Some(pasteboard.paste())));
}

fn open_pasted(mut pasting: ResMut<Pasting>, mut importer: Importer) {
    if let Some(text) = Paste::finish(&mut pasting.0) {
        importer.open_text(&text);
    }
}

/// A command that sends the present position somewhere, once its turn has been played out.
#[derive(Clone)]
pub(crate) enum Export {
    Copy,
    CopyLink,
    Download,
    /// Under this name, or under its style if that is blank.
    Save(String),
}

impl Command for Export {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(page) = Session::scope(world, Session::present_page) else { return };
        match self {
            Self::Copy => _ = world.run_system_cached_with(copy, page),
            Self::CopyLink => match present_link(world) {
                Some((link, Extent::Whole)) => CopyLink(link, "files-link-copied".into()).apply(world),
                Some((link, Extent::OnePage)) => {
                    CopyLink(link, "files-link-copied-one-page".into()).apply(world)
                }
                None => _ = world.write_message(Toast::new("files-too-long-help")),
            },
            Self::Download => {
                let name = format!("{}.{EXTENSION}", page.layout.style().name());
                Download::new(name, format!("{}\n", page.to_scenario())).apply(world);
            }
            Self::Save(name) => _ = world.run_system_cached_with(save, (page, name)),
        }
    }
}

/// The link to all the pages, with the open one as it stands now.
pub(crate) fn present_link(world: &mut World) -> Option<(PageLink, Extent)> {
    let mut page = Session::scope(world, Session::present_page)?;
    let session = world.resource::<Session>();
    page.shown = session.page().shown.filter(|_| session.is_untouched());
    link_to(&session.source, &page, world)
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
    let stem = scenario.name.as_deref().map(file_stem);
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
    safe_name(&name.chars().take(60).collect::<String>().replace('.', "_"))
}

/// Reads positions under the rules of the command line, and opens them.
#[derive(SystemParam)]
pub(crate) struct Importer<'w, 's> {
    commands: Commands<'w, 's>,
    catalog: Res<'w, Catalog>,
    command_line: Option<Res<'w, MatchRequest>>,
}

impl Importer<'_, '_> {
    pub(crate) fn read_file(&self, path: &Path) -> Result<Source, Phrase> {
        self.read_text(&text::read(path).map_err(Phrase::literal)?)
    }

    fn read_text(&self, text: &str) -> Result<Source, Phrase> {
        // A link says all that there is to say about its rules.
        let request = self.command_line.as_deref().filter(|_| PageLink::find(text).is_none());
        let read = Positions::read(text, &request.cloned().unwrap_or_default(), &self.catalog);
        read.map(|positions| positions.0).map_err(|error| words::positions_error(&error))
    }

    fn open_text(&mut self, text: &str) {
        match Replay::from_link(text) {
            Some(Ok(replay)) => {
                self.commands.queue(|world: &mut World| chainfall_theatre::show(world, replay))
            }
            Some(Err(ReplayError::Link(error))) => self.open(Err(chainfall_files::link_error(&error))),
            Some(Err(error)) => self.open(Err(Phrase::literal(error))),
            None => self.open(self.read_text(text)),
        }
    }

    /// Opens the pages, or says why there are none and leaves the board as it is.
    pub(crate) fn open(&mut self, source: Result<Source, Phrase>) {
        match source {
            Ok(source) => self.commands.queue(Open(source)),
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

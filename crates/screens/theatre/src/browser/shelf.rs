//! What the browser knows of the library, read when it opens.

use bevy::prelude::*;
use chainfall_core::Catalog;
use chainfall_platform::files;
use chainfall_replay::{Damage, Finish, Header, Library, Pin, Replay, ReplayError, Timestamp};
use chainfall_ui::Phrase;

use crate::words;

/// A replay without its buttons.
#[derive(Clone)]
pub(super) struct Outline {
    pub header: Header,
    pub ticks: u64,
    pub finish: Result<Finish, Damage>,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub name: String,
    /// Or why it cannot be watched.
    pub outline: Result<Outline, Phrase>,
    pub kept: bool,
    pub holds_record: bool,
    pub prunable: bool,
}

impl Entry {
    fn read(name: String, library: &Library, catalog: &Catalog) -> Self {
        let outline = |replay: Replay| {
            let countdown = catalog.open(&replay.header().setup)?.rules.round.countdown_ticks;
            let (ticks, finish) = (replay.ticks().saturating_sub(countdown.into()), replay.finish());
            let finish = finish.cloned().map_err(Clone::clone);
            Ok::<_, ReplayError>(Outline { header: replay.header().clone(), ticks, finish })
        };
        Self {
            outline: Replay::read(&library.path(&name)).and_then(outline).map_err(|why| words::refusal(&why)),
            kept: library.is_pinned(&name, Pin::Kept),
            holds_record: library.is_pinned(&name, Pin::Record),
            prunable: library.is_prunable(&name),
            name,
        }
    }

    fn started(&self) -> Option<Timestamp> {
        self.outline.as_ref().ok().map(|outline| outline.header.started)
    }
}

#[derive(Resource, Default)]
pub(super) struct Shelf {
    /// The latest first, and those that cannot be watched last.
    pub entries: Vec<Entry>,
    pub only_kept: bool,
    /// The name of the replay whose page is open.
    pub chosen: String,
}

pub(super) fn read_shelf(mut shelf: ResMut<Shelf>, library: Res<Library>, catalog: Res<Catalog>) {
    shelf.entries = library.names().into_iter().map(|name| Entry::read(name, &library, &catalog)).collect();
    shelf.entries.sort_by_key(|entry| std::cmp::Reverse(entry.started()));
}

impl Shelf {
    /// Brings the chosen entry up to date, or drops it if its file has gone.
    pub(super) fn read_chosen(&mut self, library: &Library, catalog: &Catalog) {
        let exists = files::is_taken(&library.path(&self.chosen));
        self.entries.retain(|entry| exists || entry.name != self.chosen);
        for entry in self.entries.iter_mut().filter(|entry| entry.name == self.chosen) {
            *entry = Entry::read(self.chosen.clone(), library, catalog);
        }
    }

    pub(super) fn chosen(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == self.chosen)
    }
}

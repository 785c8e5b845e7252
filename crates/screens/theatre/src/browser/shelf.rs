//! What the browser knows of the library: a screenful when it opens, and the rest as it is read.

use std::{cmp::Reverse, task::Poll, time::Duration};

use bevy::prelude::*;
use chainfall_core::{Catalog, Ranking};
use chainfall_platform::{clock::Stopwatch, files, work::Feed};
use chainfall_replay::{Damage, Finish, Header, Library, Pin, Replay, ReplayError, Timestamp};
use chainfall_ui::Phrase;

use super::filter::Filter;
use crate::words;

const SCREENFUL: usize = 16;
/// A page has no threads, and reads one batch in each frame: for this long, and at least a screenful.
const BATCH_TIME: Duration = Duration::from_millis(8);

/// A replay without its buttons.
#[derive(Clone)]
pub(crate) struct Outline {
    pub header: Header,
    pub ticks: u64,
    pub ranking: Ranking,
    pub finish: Result<Finish, Damage>,
}

#[derive(Clone)]
pub(crate) struct Entry {
    pub name: String,
    /// Or why it cannot be watched.
    pub outline: Result<Outline, Phrase>,
    pub kept: bool,
    pub holds_record: bool,
    pub prunable: bool,
}

impl Entry {
    fn read(name: String, prunable: &[String], library: &Library, catalog: &Catalog) -> Self {
        let outline = |replay: Replay| {
            let countdown = catalog.open(&replay.header().setup)?.rules.round.countdown_ticks;
            let (ticks, finish) = (replay.ticks().saturating_sub(countdown.into()), replay.finish());
            let finish = finish.cloned().map_err(Clone::clone);
            let ranking = catalog.mode(&replay.header().setup.mode)?.ranking;
            Ok::<_, ReplayError>(Outline { header: replay.header().clone(), ticks, ranking, finish })
        };
        Self {
            outline: Replay::read(&library.path(&name)).and_then(outline).map_err(|why| words::refusal(&why)),
            kept: library.is_pinned(&name, Pin::Kept),
            holds_record: library.is_pinned(&name, Pin::Record),
            prunable: prunable.contains(&name),
            name,
        }
    }

    fn started(&self) -> Option<Timestamp> {
        self.outline.as_ref().ok().map(|outline| outline.header.started)
    }
}

#[derive(Resource, Default)]
pub(crate) struct Shelf {
    /// The latest first, and those that cannot be watched last.
    pub entries: Vec<Entry>,
    /// How many there were to read.
    pub count: usize,
    pub filter: Filter,
    /// Which part of a long list is shown, from 0.
    pub part: usize,
    /// The name of the replay whose page is open.
    pub chosen: String,
    unread: Option<Feed<Vec<Entry>>>,
}

pub(super) fn read_shelf(mut shelf: ResMut<Shelf>, library: Res<Library>, catalog: Res<Catalog>) {
    let mut names = library.names();
    (shelf.count, shelf.part) = (names.len(), 0);
    // A name that the game gave tells when it was played, so that few rows move as more arrive.
    names.sort_by_cached_key(|name| Reverse(name.starts_with("20").then(|| name.clone())));
    let (prunable, library, catalog) = (library.prunable(), library.clone(), catalog.clone());
    let mut entries = names.into_iter().map(move |name| Entry::read(name, &prunable, &library, &catalog));
    shelf.entries.clear();
    entries.by_ref().take(SCREENFUL).for_each(|entry| shelf.shelve(entry));
    let batches = std::iter::from_fn(move || {
        let (began, mut batch) = (Stopwatch::start(), vec![entries.next()?]);
        while (batch.len() < SCREENFUL || began.elapsed() < BATCH_TIME)
            && let Some(entry) = entries.next()
        {
            batch.push(entry);
        }
        Some(batch)
    });
    shelf.unread = Some(Feed::start("replay browser", batches));
}

pub(super) fn shelve_what_is_read(mut shelf: ResMut<Shelf>) {
    while let Some(Poll::Ready(batch)) = shelf.unread.as_mut().map(Feed::poll) {
        match batch {
            Some(batch) => batch.into_iter().for_each(|entry| shelf.shelve(entry)),
            None => shelf.unread = None,
        }
    }
}

impl Shelf {
    pub(crate) const fn is_being_read(&self) -> bool {
        self.unread.is_some()
    }

    fn shelve(&mut self, entry: Entry) {
        let index = self.entries.partition_point(|other| other.started() >= entry.started());
        self.entries.insert(index, entry);
    }

    /// Brings the chosen entry up to date, or drops it if its file has gone.
    pub(super) fn read_chosen(&mut self, library: &Library, catalog: &Catalog) {
        let exists = files::is_taken(&library.path(&self.chosen));
        self.entries.retain(|entry| exists || entry.name != self.chosen);
        for entry in self.entries.iter_mut().filter(|entry| entry.name == self.chosen) {
            *entry = Entry::read(self.chosen.clone(), &library.prunable(), library, catalog);
        }
    }

    pub(super) fn chosen(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == self.chosen)
    }
}

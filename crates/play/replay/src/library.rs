//! The folder of replays, and which of them are kept.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy_ecs::prelude::*;
use chainfall_platform::files;
use chainfall_store::{Home, Notices, Save, Saves};

use crate::{
    EXTENSION,
    ledger::{self, Line},
};

/// A reason why a replay is never pruned. It is an empty file beside the replay, so it does not
/// depend on any other file being readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pin {
    /// The player chose to keep it.
    Kept,
    /// It holds a record.
    Record,
}

impl Pin {
    const ALL: [Self; 2] = [Self::Kept, Self::Record];

    fn marker(self, replay: &Path) -> PathBuf {
        replay.with_added_extension(match self {
            Self::Kept => "keep",
            Self::Record => "record",
        })
    }
}

/// Asks whoever shows replays to show the one of this name in the [`Library`].
#[derive(Event, Clone, Debug)]
pub struct WatchReplay(pub String);

/// The `replays` folder of the player's [`Home`]. Its replays go by their file names.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Library(PathBuf);

impl FromWorld for Library {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource_or_init::<Home>().join("replays"))
    }
}

impl Library {
    /// How many replays that are not pinned survive [pruning](Self::prune).
    pub const MOST_UNPINNED: usize = 200;
    /// The same for games that were given up for another try, which so push no other out.
    pub const MOST_RETRIED: usize = 20;

    /// The folder, which need not exist yet.
    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// Where the replay of this name is. Whatever the name, that is inside the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(Path::new(name).file_name().unwrap_or("_".as_ref()))
    }

    /// The names of its replays, the last written first.
    pub fn names(&self) -> Vec<String> {
        let found = files::list(&self.0).into_iter().flatten().filter_map(|path| {
            let name = path.file_name()?.to_str()?.to_owned();
            let is_replay = path.extension()?.eq_ignore_ascii_case(EXTENSION) && !name.starts_with('.');
            let facts = files::facts(&path).ok().filter(|facts| is_replay && facts.is_file)?;
            Some((facts.modified, name))
        });
        let mut found: Vec<_> = found.collect();
        found.sort();
        found.into_iter().rev().map(|(_, name)| name).collect()
    }

    /// Whether the replay is pinned for this reason.
    pub fn is_pinned(&self, name: &str, pin: Pin) -> bool {
        // When in doubt it is, so that nothing is pruned by mistake.
        !files::facts(&pin.marker(&self.path(name)))
            .is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
    }

    /// Gives or takes away one reason to keep the replay.
    pub fn set_pinned(&self, name: &str, pin: Pin, pinned: bool) -> io::Result<()> {
        let marker = pin.marker(&self.path(name));
        match (pinned, self.is_pinned(name, pin)) {
            (true, false) => files::create_new(&marker, &[]),
            (false, true) => files::remove(&marker),
            _ => Ok(()),
        }
    }

    /// Like [`set_pinned`](Self::set_pinned), but as one of the `saves`, so that a failure is retried.
    pub fn save_pin(&self, name: &str, pin: Pin, pinned: bool, saves: &Saves) {
        saves.ask(Arc::new(Pinning { library: self.clone(), name: name.into(), pin, pinned }));
    }

    /// Deletes the replay and its pins.
    pub fn delete(&self, name: &str) -> io::Result<()> {
        files::remove(&self.path(name))?;
        Pin::ALL.into_iter().try_for_each(|pin| self.set_pinned(name, pin, false))
    }

    /// Whether pruning may take the replay: it was recorded here under this name, and has no pin.
    pub fn is_prunable(&self, name: &str) -> bool {
        ledger::read(&self.ledger()).iter().any(|line| line.name == name && self.may_prune(line))
    }

    /// The names of all that [are prunable](Self::is_prunable), the oldest game first.
    pub fn prunable(&self) -> Vec<String> {
        let lines = ledger::read(&self.ledger()).into_iter();
        lines.filter(|line| self.may_prune(line)).map(|line| line.name).collect()
    }

    /// Deletes all but the latest [`MOST_UNPINNED`](Self::MOST_UNPINNED) of the prunable replays, and
    /// [`MOST_RETRIED`](Self::MOST_RETRIED) besides.
    pub fn prune(&self) {
        let lines = ledger::read(&self.ledger());
        for (is_retried, most) in [(false, Self::MOST_UNPINNED), (true, Self::MOST_RETRIED)] {
            let alike = lines.iter().filter(|line| line.is_retried == is_retried && self.may_prune(line));
            for line in alike.rev().skip(most) {
                // One that cannot be deleted only takes up room.
                _ = self.delete(&line.name);
            }
        }
    }

    /// Notes a replay as recorded here, and forgets those that have gone.
    pub(crate) fn enter(&self, line: Line) -> io::Result<()> {
        let mut lines = ledger::read(&self.ledger());
        lines.retain(|other| other.name != line.name && files::is_taken(&self.path(&other.name)));
        lines.push(line);
        ledger::write(&self.ledger(), &lines)
    }

    fn may_prune(&self, line: &Line) -> bool {
        line.describes(&self.path(&line.name))
            && !Pin::ALL.into_iter().any(|pin| self.is_pinned(&line.name, pin))
    }

    fn ledger(&self) -> PathBuf {
        self.0.with_file_name("recorded-replays.txt")
    }
}

struct Pinning {
    library: Library,
    name: String,
    pin: Pin,
    pinned: bool,
}

impl Save for Pinning {
    fn file(&self) -> PathBuf {
        self.pin.marker(&self.library.path(&self.name))
    }

    fn save(&self, _: &mut Notices) -> io::Result<()> {
        self.library.set_pinned(&self.name, self.pin, self.pinned)
    }
}

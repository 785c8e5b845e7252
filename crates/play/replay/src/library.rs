//! The folder of replays, and which of them are kept.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy_ecs::prelude::*;
use chainfall_platform::files;
use chainfall_store::Home;

use crate::{EXTENSION, Timestamp};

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

    /// Deletes the replay and its pins.
    pub fn delete(&self, name: &str) -> io::Result<()> {
        files::remove(&self.path(name))?;
        Pin::ALL.into_iter().try_for_each(|pin| self.set_pinned(name, pin, false))
    }

    /// Whether pruning may take the replay: it has no pin, and still has the name that the game gave it.
    pub fn is_prunable(&self, name: &str) -> bool {
        has_given_name(name) && !Pin::ALL.into_iter().any(|pin| self.is_pinned(name, pin))
    }

    /// Deletes all but the latest [`MOST_UNPINNED`](Self::MOST_UNPINNED) of the prunable replays.
    pub fn prune(&self) {
        for name in self.names().iter().filter(|name| self.is_prunable(name)).skip(Self::MOST_UNPINNED) {
            // One that cannot be deleted only takes up room.
            _ = self.delete(name);
        }
    }
}

fn has_given_name(name: &str) -> bool {
    let shape = |text: &str| text.replace(|letter: char| letter.is_ascii_digit(), "0");
    let name = shape(name);
    let number = name
        .strip_prefix(&shape(&Timestamp(0).file_stem()))
        .and_then(|rest| rest.strip_suffix(EXTENSION)?.strip_suffix('.'));
    matches!(number, Some("" | "-0" | "-00" | "-000"))
}

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        Mutex, MutexGuard, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy_ecs::prelude::*;
use chainfall_platform::{files, work::lock};
use chainfall_store::{Notices, Save};

use crate::{EXTENSION, Header, Library, Replay, ledger::Line};

/// Where the games that begin from now on are recorded. No file is ever replaced: if a name is taken,
/// the new file gets a number, as in `7-2.replay`.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordTo {
    /// The [`Library`], named by the time, with the oldest pruned.
    #[default]
    Library,
    /// This folder, named by the seed.
    Folder(PathBuf),
    /// Only the [`Recording`](crate::Recording) resource.
    Memory,
}

impl RecordTo {
    pub(super) fn place(&self, header: &Header, library: &Library) -> Option<Place> {
        let (folder, stem, library) = match self {
            Self::Library => (library.folder(), header.started.file_stem(), Some(library.clone())),
            Self::Folder(folder) => (&**folder, header.setup.seed.to_string(), None),
            Self::Memory => return None,
        };
        Some(Place { folder: folder.into(), stem, library })
    }
}

/// Where a recording goes.
#[derive(Clone)]
pub(super) struct Place {
    pub folder: PathBuf,
    stem: String,
    library: Option<Library>,
}

/// A replay's file: what it should hold, and what it is known to.
pub(super) struct ReplayFile {
    place: Place,
    /// The bytes that it begins with, whatever follows.
    header: Vec<u8>,
    planned_path: PathBuf,
    path: OnceLock<PathBuf>,
    /// `None` if there should be no file.
    wanted: Mutex<Option<Vec<u8>>>,
    /// `None` after a failure, which may have written a part.
    on_disk: Mutex<Option<Vec<u8>>>,
    failure: Mutex<Option<(io::ErrorKind, String)>>,
    is_retried: AtomicBool,
}

impl ReplayFile {
    pub(super) fn new(place: Place, header: &Header) -> Self {
        Self {
            planned_path: place.folder.join(&place.stem).with_added_extension(EXTENSION),
            place,
            header: Replay::new(header.clone()).to_bytes(),
            path: OnceLock::new(),
            wanted: Mutex::default(),
            on_disk: Mutex::default(),
            failure: Mutex::default(),
            is_retried: AtomicBool::new(false),
        }
    }

    /// Has the next save tell the library that the game was given up for another try.
    pub(super) fn note_retry(&self) {
        self.is_retried.store(true, Ordering::Relaxed);
    }

    /// Where it is, once it has been made.
    pub(super) fn path(&self) -> Option<&Path> {
        self.path.get().map(PathBuf::as_path)
    }

    /// Where it is, or else where it should come to be.
    pub(super) fn likely_path(&self) -> &Path {
        self.path().unwrap_or(&self.planned_path)
    }

    pub(super) fn wanted(&self) -> MutexGuard<'_, Option<Vec<u8>>> {
        lock(&self.wanted)
    }

    /// Why the latest try failed.
    pub(super) fn failure(&self) -> Option<io::Error> {
        lock(&self.failure).clone().map(|(kind, why)| io::Error::new(kind, why))
    }

    fn write(&self, wanted: Option<&[u8]>, on_disk: Option<&[u8]>) -> io::Result<()> {
        match (self.path(), wanted) {
            (None, None) => Ok(()),
            (None, Some(bytes)) => self.create(bytes),
            (Some(path), None) => {
                // One that cannot be deleted only takes up room.
                _ = on_disk.map(|_| files::remove(path));
                Ok(())
            }
            (Some(path), Some(bytes)) => match on_disk.and_then(|known| bytes.strip_prefix(known)) {
                Some([]) => Ok(()),
                Some(news) => files::append(path, news),
                None => files::write_atomically(path, bytes),
            },
        }
    }

    fn create(&self, bytes: &[u8]) -> io::Result<()> {
        let Place { folder, stem, .. } = &self.place;
        let path = files::create_numbered(folder, stem, EXTENSION, bytes)?;
        self.path.get_or_init(|| path);
        self.enter_in_library();
        Ok(())
    }

    fn enter_in_library(&self) {
        if let Some((library, name)) = self.place.library.as_ref().zip(self.path().and_then(Path::file_name))
        {
            let is_retried = self.is_retried.load(Ordering::Relaxed);
            // A replay that could not be entered is merely never pruned.
            _ = library.enter(Line::new(&name.to_string_lossy(), &self.header, is_retried));
            library.prune();
        }
    }
}

impl Save for ReplayFile {
    fn file(&self) -> PathBuf {
        self.likely_path().into()
    }

    fn save(&self, _: &mut Notices) -> io::Result<()> {
        let wanted = self.wanted().clone();
        let mut on_disk = lock(&self.on_disk);
        let written = self.write(wanted.as_deref(), on_disk.as_deref());
        if written.is_ok() && self.is_retried.load(Ordering::Relaxed) {
            self.enter_in_library();
        }
        *on_disk = wanted.filter(|_| written.is_ok());
        *lock(&self.failure) = written.as_ref().err().map(|error| (error.kind(), error.to_string()));
        written
    }
}

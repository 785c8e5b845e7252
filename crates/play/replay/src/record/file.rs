use std::{
    io,
    path::{Path, PathBuf},
};

use bevy_ecs::prelude::*;
use chainfall_platform::files;

use crate::{EXTENSION, Header, Library, Replay, format::Encoder};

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
    /// The folder and the stem of the name for a recording.
    pub(super) fn place(&self, header: &Header, library: &Library) -> Option<(PathBuf, String)> {
        match self {
            Self::Library => Some((library.folder().into(), header.started.file_stem())),
            Self::Folder(folder) => Some((folder.clone(), header.setup.seed.to_string())),
            Self::Memory => None,
        }
    }
}

/// A replay's file, open for more. Nothing is buffered, so a crash loses only what was never given.
pub(super) struct ReplayFile {
    pub path: PathBuf,

    encoder: Encoder,
}

impl ReplayFile {
    pub(super) fn create(folder: &Path, stem: &str) -> io::Result<Self> {
        Ok(Self { path: files::create_numbered(folder, stem, EXTENSION, &[])?, encoder: Encoder::default() })
    }

    pub(super) const fn ticks_written(&self) -> u64 {
        self.encoder.ticks_written()
    }

    /// Adds what `replay` has gained since it was last written.
    pub(super) fn append(&mut self, replay: &Replay) -> io::Result<()> {
        files::append(&self.path, &self.encoder.encode_news(replay))
    }

    /// Replaces the contents with `replay`, which may have lost its latest ticks.
    pub(super) fn rewrite(self, replay: &Replay) -> io::Result<Self> {
        let mut encoder = Encoder::default();
        files::write_atomically(&self.path, &encoder.encode_news(replay))?;
        Ok(Self { encoder, ..self })
    }
}

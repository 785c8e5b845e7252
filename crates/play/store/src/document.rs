//! One versioned TOML file, and the care taken never to lose what it held.

use std::{
    io::{self, ErrorKind},
    path::PathBuf,
};

use chainfall_platform::text::{self, TextError};
use toml::Table;

use crate::{Notices, backup::back_up, damage::Damage, syntax, write_atomically};

pub(crate) struct Document {
    path: PathBuf,
    version: u32,
    /// The contents, with whatever this build knows nothing about.
    pub(crate) table: Table,
    /// The file is missing, or damaged and backed up: write it even if nothing changes.
    pub(crate) stale: bool,
    /// The file is damaged and could not be backed up, so it must stay as it is.
    frozen: bool,
}

impl Document {
    pub(crate) fn open(path: PathBuf, version: u32, notices: &mut Notices) -> Self {
        Self::of(text::read(&path), path, version, notices)
    }

    fn of(text: Result<String, TextError>, path: PathBuf, version: u32, notices: &mut Notices) -> Self {
        let mut document = Self { path, version, table: Table::new(), stale: false, frozen: false };
        let damage = match text {
            Ok(text) => {
                let damage;
                (document.table, damage) = syntax::read(&text, version);
                damage
            }
            Err(TextError::Io(error)) if is_missing(&error) => {
                document.stale = true;
                None
            }
            Err(error) => Some(Damage::Garbage(error.to_string())),
        };
        if let Some(damage) = damage {
            document.report(&damage, notices);
        }
        document
    }

    /// Reads the file again, since the player or a second window may have changed it.
    pub(crate) fn reopen(&self, notices: &mut Notices) -> io::Result<Self> {
        match text::read(&self.path) {
            // A file that another program holds is not damaged.
            Err(TextError::Io(error)) if !is_missing(&error) => Err(error),
            text => Ok(Self::of(text, self.path.clone(), self.version, notices)),
        }
    }

    /// Backs the file up and tells the player.
    pub(crate) fn report(&mut self, damage: &Damage, notices: &mut Notices) {
        let backup = back_up(&self.path).ok();
        self.frozen = backup.is_none();
        // A newer release should find its file in place if this one was only looked at.
        self.stale = !self.frozen && !matches!(damage, Damage::Newer(_));
        notices.push(damage.notice(&self.path, backup.as_deref()));
    }

    pub(crate) fn save(&mut self) -> io::Result<()> {
        self.stale = false;
        if self.frozen {
            return Err(io::Error::other("it is damaged, and no backup could be made"));
        }
        let text = syntax::write(&self.table, self.version, &text::read(&self.path).unwrap_or_default());
        write_atomically(&self.path, text.as_bytes())
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

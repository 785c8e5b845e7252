//! Files in memory, under paths that stay inside a folder.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read, Write},
    path::Path,
};

use chainfall_platform::files;
use chainfall_rules::text::excerpt;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::names::{inside, is_litter, split, stem_and_extension};
use crate::Notice;

const DEEPEST: usize = 16;

/// Files that arrived together, or that are to leave together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle {
    pub(super) files: BTreeMap<String, Vec<u8>>,
    /// Why others that came with them were left out.
    pub(super) refusals: Vec<Notice>,
    size: u64,
}

/// Whose folder is being read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    /// Its symbolic links are the player's own doing, and are followed.
    Player,
    Stranger,
}

impl Bundle {
    /// The most that its files add up to, unzipped.
    pub const MAX_BYTES: u64 = 256 << 20;
    /// The most files in it.
    pub const MAX_FILES: usize = 50_000;

    /// Adds a file. A zip counts as a folder of its name, and is taken whole or not at all.
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) {
        let (stem, extension) = stem_and_extension(path);
        let is_zip = extension == "zip" || extension.is_empty() && bytes.starts_with(b"PK\x03\x04");
        self.try_adding(|added| match is_zip && !is_litter(path) {
            true => added.unzip(path, stem, &bytes),
            false => added.insert(path, bytes),
        });
    }

    /// Adds a file or a whole folder from the disk.
    pub fn add_from_disk(&mut self, path: &Path) {
        // So that `.` has a name.
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let name = super::safe_name(&whole.file_name().unwrap_or_default().to_string_lossy());
        let mut found = Self::default();
        match found.read(path, &name, Owner::Stranger) {
            Ok(()) if found.files.is_empty() => self.refusals.push(refusal("files-nothing-in", &name)),
            Ok(()) => found.files.into_iter().for_each(|(path, bytes)| self.add(&path, bytes)),
            Err(why) => self.refusals.push(why),
        }
    }

    /// Whether nothing has been added, or tried.
    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.refusals.is_empty()
    }

    fn try_adding(&mut self, add: impl FnOnce(&mut Self) -> Result<(), Notice>) {
        let mut added = Self::default();
        let outcome = add(&mut added).and_then(|()| {
            let name = added.files.keys().next().map_or("", |path| path.split('/').next().unwrap_or(path));
            self.make_room(name, added.size, added.files.len())
        });
        match outcome {
            Ok(()) => added.files.into_iter().for_each(|(path, bytes)| self.put(path, bytes)),
            Err(why) => self.refusals.push(why),
        }
    }

    fn make_room(&self, name: &str, size: u64, count: usize) -> Result<(), Notice> {
        if self.size.saturating_add(size) <= Self::MAX_BYTES && self.files.len() + count <= Self::MAX_FILES {
            return Ok(());
        }
        Err(refusal("files-too-large", name).arg("size", Self::MAX_BYTES >> 20).arg("count", Self::MAX_FILES))
    }

    pub(super) fn insert(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), Notice> {
        let safe = inside(path).ok_or_else(|| refusal("files-outside", path).arg("path", excerpt(path)))?;
        if !is_litter(path) && !safe.is_empty() {
            self.make_room(path, bytes.len() as u64, 1)?;
            self.put(safe, bytes);
        }
        Ok(())
    }

    /// Of two files with one path, the second is named as a browser would name it.
    fn put(&mut self, path: String, bytes: Vec<u8>) {
        let (stem, extension) = path.split_at(
            split(&path).1.rfind('.').map_or(path.len(), |dot| path.len() - split(&path).1.len() + dot),
        );
        let mut free = path.clone();
        let mut copies = 1..;
        while self.files.contains_key(&free) {
            free = format!("{stem} ({}){extension}", copies.next().unwrap_or_default());
        }
        self.size += bytes.len() as u64;
        self.files.insert(free, bytes);
    }

    fn unzip(&mut self, name: &str, folder: &str, bytes: &[u8]) -> Result<(), Notice> {
        let broken = |why: &dyn std::fmt::Display| refusal("files-bad-zip", name).arg("why", why);
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|why| broken(&why))?;
        self.make_room(name, 0, zip.len())?;
        let mut inflated = 0;
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).map_err(|why| broken(&why))?;
            // macOS writes UTF-8 without saying so.
            let path = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).to_owned();
            if inside(&path).is_none() {
                return Err(refusal("files-outside", name).arg("path", excerpt(&path)));
            } else if entry.is_symlink() {
                return Err(refusal("files-symbolic-link", name).arg("path", excerpt(&path)));
            } else if path.ends_with(['/', '\\']) || is_litter(&path) {
                continue;
            }
            // The declared size spares the work, but only what is read can be trusted.
            self.make_room(name, entry.size(), 1)?;
            let mut bytes = Vec::new();
            let room = Self::MAX_BYTES - inflated + 1;
            inflated += entry.by_ref().take(room).read_to_end(&mut bytes).map_err(|why| broken(&why))? as u64;
            self.make_room(name, bytes.len() as u64, 1)?;
            self.insert(&format!("{folder}/{path}"), bytes)?;
        }
        if self.files.is_empty() { Err(refusal("files-nothing-in", name)) } else { Ok(()) }
    }

    /// Adds what is at `path` under `name`. Zips stay as they are.
    pub(super) fn read(&mut self, path: &Path, name: &str, owner: Owner) -> Result<(), Notice> {
        let top = name.split('/').next().unwrap_or(name);
        let unreadable = |why: io::Error| refusal("files-unreadable", name).arg("why", why);
        if owner == Owner::Stranger && name != top && files::is_link(path) {
            return Err(refusal("files-symbolic-link", top).arg("path", excerpt(name)));
        }
        let facts = files::facts(path).map_err(unreadable)?;
        if facts.is_file {
            self.make_room(top, facts.length, 1)?;
            return self.insert(name, files::read_up_to(path, Self::MAX_BYTES).map_err(unreadable)?);
        } else if !facts.is_folder {
            return Ok(());
        } else if name.matches('/').count() >= DEEPEST {
            return Err(refusal("files-too-deep", top).arg("count", DEEPEST));
        }
        for inner in files::list(path).map_err(unreadable)? {
            let name = format!("{name}/{}", inner.file_name().unwrap_or_default().to_string_lossy());
            if !is_litter(&name) {
                self.read(&inner, &name, owner)?;
            }
        }
        Ok(())
    }

    /// Its files as a zip.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.files {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

/// A notice whose message is about `$file`.
pub(super) fn refusal(key: &'static str, file: &str) -> Notice {
    Notice::new(key).arg("file", excerpt(file))
}

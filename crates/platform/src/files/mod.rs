//! Files: on disk, or in a browser, the same bytes in IndexedDB.

#[cfg(not(target_family = "wasm"))]
mod disk;
mod facts;
#[cfg(any(target_family = "wasm", test))]
mod memory;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

#[cfg(not(target_family = "wasm"))]
use disk as side;
pub use facts::Facts;
#[cfg(target_family = "wasm")]
use memory as side;
pub use side::{
    append, copy, create_new, facts, is_taken, list, make_folder, open, remove, write_atomically,
};

/// A file's bytes. One that is longer than `limit` gives one byte more, and no more is read.
pub fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether `path` leads to a plain file.
pub fn is_file(path: &Path) -> bool {
    facts(path).is_ok_and(|facts| facts.is_file)
}

/// Whether `path` leads to a folder.
pub fn is_folder(path: &Path) -> bool {
    facts(path).is_ok_and(|facts| facts.is_folder)
}

/// Whether `path` is itself a symbolic link. A browser has none.
pub fn is_link(path: &Path) -> bool {
    !crate::IN_BROWSER && path.is_symlink()
}

/// Saves `bytes` in `folder` as `STEM.EXTENSION`, or else as `STEM-2.EXTENSION` and so on. No file is
/// ever replaced.
pub fn create_numbered(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    make_folder(folder)?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    loop {
        match create_new(&path, bytes) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|()| path),
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
}

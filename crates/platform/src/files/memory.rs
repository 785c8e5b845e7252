//! The browser's side: a tree in memory, as IndexedDB cannot be waited for. The page stores each change,
//! and passes on those of earlier visits and of other tabs.

use std::{
    collections::BTreeMap,
    io::{self, BufRead, Cursor, ErrorKind},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use super::Facts;
use crate::{IN_BROWSER, clock, host};

type Tree = BTreeMap<PathBuf, Entry>;

enum Entry {
    Folder,
    File { bytes: Vec<u8>, modified: Duration },
}

fn tree() -> MutexGuard<'static, Tree> {
    static TREE: Mutex<Tree> = Mutex::new(BTreeMap::new());
    let mut tree = crate::work::lock(&TREE);
    while IN_BROWSER && let Some(path) = host::next_changed_file().map(PathBuf::from) {
        let modified = Duration::from_millis(host::file_modified() as u64);
        let Some(bytes) = host::file_bytes() else {
            tree.remove(&path);
            continue;
        };
        tree.extend(path.ancestors().map(|folder| (folder.into(), Entry::Folder)));
        tree.insert(path, Entry::File { bytes, modified });
    }
    tree
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    match tree().get(path).ok_or(ErrorKind::NotFound)? {
        Entry::File { bytes, .. } => Ok(bytes.clone()),
        Entry::Folder => Err(ErrorKind::IsADirectory.into()),
    }
}

fn write(path: &Path, bytes: Vec<u8>) -> io::Result<()> {
    let mut tree = tree();
    match (path.parent().and_then(|folder| tree.get(folder)), tree.get(path)) {
        (_, Some(Entry::Folder)) => Err(ErrorKind::IsADirectory.into()),
        (Some(Entry::Folder), _) => {
            if IN_BROWSER {
                host::store_file(&path.to_string_lossy(), &bytes);
            }
            tree.insert(path.into(), Entry::File { bytes, modified: clock::since_1970() });
            Ok(())
        }
        _ => Err(ErrorKind::NotFound.into()),
    }
}

/// Opens a file to be read as a stream.
pub fn open(path: &Path) -> io::Result<impl BufRead + use<>> {
    read(path).map(Cursor::new)
}

/// What `path` leads to.
pub fn facts(path: &Path) -> io::Result<Facts> {
    Ok(match tree().get(path).ok_or(ErrorKind::NotFound)? {
        Entry::Folder => Facts { is_file: false, is_folder: true, length: 0, modified: None },
        Entry::File { bytes, modified } => {
            Facts { is_file: true, is_folder: false, length: bytes.len() as u64, modified: Some(*modified) }
        }
    })
}

/// Whether anything has this name.
pub fn is_taken(path: &Path) -> bool {
    tree().contains_key(path)
}

/// All that is directly inside a folder.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !facts(folder)?.is_folder {
        return Err(ErrorKind::NotADirectory.into());
    }
    Ok(tree().keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
}

/// Makes a folder and those above it, unless they are there.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let mut tree = tree();
    if folder.ancestors().any(|path| matches!(tree.get(path), Some(Entry::File { .. }))) {
        return Err(ErrorKind::NotADirectory.into());
    }
    tree.extend(folder.ancestors().map(|path| (path.into(), Entry::Folder)));
    Ok(())
}

/// Writes a file that is not there yet.
pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_taken(path) { Err(ErrorKind::AlreadyExists.into()) } else { write(path, bytes.into()) }
}

/// Adds to the end of a file that is there.
pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, [&read(path)?, bytes].concat())
}

/// Replaces the file in one step. Missing folders are made.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), make_folder)?;
    write(path, bytes.into())
}

/// Copies a file.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    write(to, read(from)?)
}

/// Deletes a file.
pub fn remove(path: &Path) -> io::Result<()> {
    if facts(path)?.is_folder {
        return Err(ErrorKind::IsADirectory.into());
    }
    tree().remove(path);
    if IN_BROWSER {
        host::remove_file(&path.to_string_lossy());
    }
    Ok(())
}

//! The native side.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use tempfile::NamedTempFile;

use super::Facts;

/// Opens a file to be read as a stream.
pub fn open(path: &Path) -> io::Result<impl BufRead + use<>> {
    File::open(path).map(BufReader::new)
}

/// What `path` leads to.
pub fn facts(path: &Path) -> io::Result<Facts> {
    let metadata = fs::metadata(path)?;
    let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Ok(Facts { is_file: metadata.is_file(), is_folder: metadata.is_dir(), length: metadata.len(), modified })
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// All that is directly inside a folder, in no order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// Makes a folder and those above it, unless they are there.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// Writes a file that is not there yet. If that fails part of the way, no file is left.
pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(bytes);
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// Adds to the end of a file that is there.
pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(bytes)
}

/// Replaces the file in one step, so that a reader finds either the old bytes or the new.
///
/// Missing folders are made, a symbolic link is followed, and a read-only file is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).map(|metadata| metadata.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // These errors would name a temporary file that means nothing to the player.
    let mut file = NamedTempFile::new_in(folder).map_err(|error| error.kind())?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

/// Copies a file. If that fails part of the way, no new file is left.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let is_new = !is_taken(to);
    fs::copy(from, to).map(drop).inspect_err(|_| _ = is_new.then(|| fs::remove_file(to)))
}

/// Deletes a file.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

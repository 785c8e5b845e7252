//! Writing files so that no crash leaves half of one.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use chainfall_rules::text::MAX_BYTES;
use tempfile::NamedTempFile;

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
    // The error would name a temporary file that means nothing to the player.
    let mut file = NamedTempFile::new_in(folder).map_err(|error| error.kind())?;
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

/// Copies the file to `NAME.1.bak`, or to the next free number, unless a backup has its bytes already.
pub(crate) fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let backup = path.with_added_extension(format!("{number}.bak"));
        if backup.symlink_metadata().is_err() {
            fs::copy(path, &backup)?;
            return Ok(backup);
        }
        if same_bytes(path, &backup).unwrap_or(false) {
            return Ok(backup);
        }
        number += 1;
    }
}

fn same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    let length = fs::metadata(one)?.len();
    Ok(length <= MAX_BYTES as u64
        && length == fs::metadata(other)?.len()
        && fs::read(one)? == fs::read(other)?)
}

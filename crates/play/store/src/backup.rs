//! Keeping a copy of a file that is about to be replaced.

use std::{
    io,
    path::{Path, PathBuf},
};

use chainfall_platform::{files, text::MAX_BYTES};

/// Copies the file to `NAME.1.bak`, or to the next free number, unless a backup has its bytes already.
pub(crate) fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let backup = path.with_added_extension(format!("{number}.bak"));
        if !files::is_taken(&backup) {
            files::copy(path, &backup)?;
            return Ok(backup);
        }
        if same_bytes(path, &backup).unwrap_or(false) {
            return Ok(backup);
        }
        number += 1;
    }
}

fn same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    let bytes = files::read_up_to(one, MAX_BYTES as u64)?;
    Ok(bytes.len() <= MAX_BYTES && bytes == files::read_up_to(other, MAX_BYTES as u64)?)
}

//! Where a player's key is kept.

use std::{io, path::PathBuf};

use chainfall_platform::{files, text};
use chainfall_relay::Key;
use chainfall_store::{Home, SECRET_EXTENSION};

const HEADING: &str = "# Your Chainfall player key. Whoever has it can play as you, so show it to nobody.";

/// `player.key` in the player's folder.
pub struct KeyFile(PathBuf);

/// Why there is no key to be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {why}", path.display())]
#[non_exhaustive]
pub struct KeyFileError {
    /// The file, which has been left as it was.
    pub path: PathBuf,
    /// In English.
    pub why: String,
}

impl KeyFile {
    /// The one in this folder.
    pub fn of(home: &Home) -> Self {
        Self(home.join("player").with_extension(SECRET_EXTENSION))
    }

    /// The key, unless there is no file.
    pub fn read(&self) -> Result<Option<Key>, KeyFileError> {
        if !files::is_taken(&self.0) {
            return Ok(None);
        }
        let text = text::read(&self.0).map_err(|why| self.error(why))?;
        let lines: String = text.lines().filter(|line| !line.trim_start().starts_with('#')).collect();
        lines.parse().map(Some).map_err(|why| self.error(why))
    }

    /// The key, which is made if there is no file.
    pub fn read_or_make(&self) -> Result<Key, KeyFileError> {
        if let Some(key) = self.read()? {
            return Ok(key);
        }
        let key = Key::draw().map_err(|why| self.error(why))?;
        self.write(&key).map(|()| key).map_err(|why| self.error(why))
    }

    /// Takes up a key from another device. Any earlier file stays beside it, as `earlier-player-N.key`.
    pub fn replace(&self, key: &Key) -> Result<(), KeyFileError> {
        let keep_earlier = || {
            let spare = |number| {
                self.0.with_file_name(format!("earlier-player-{number}")).with_extension(SECRET_EXTENSION)
            };
            let free = (1..).map(spare).find(|path| !files::is_taken(path));
            free.map_or(Ok(()), |path| files::copy(&self.0, &path))
        };
        let kept = if files::is_taken(&self.0) { keep_earlier() } else { Ok(()) };
        kept.and_then(|()| self.write(key)).map_err(|why| self.error(why))
    }

    /// Deletes it for good.
    pub fn delete(&self) -> Result<(), KeyFileError> {
        files::remove(&self.0).map_err(|why| self.error(why))
    }

    fn write(&self, key: &Key) -> io::Result<()> {
        files::write_atomically(&self.0, format!("{HEADING}\n{key}\n").as_bytes())
    }

    fn error(&self, why: impl ToString) -> KeyFileError {
        KeyFileError { path: self.0.clone(), why: why.to_string() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_made_once_and_no_file_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().join("new"));
        let file = KeyFile::of(&home);
        assert_eq!(file.read(), Ok(None));
        let first = file.read_or_make().unwrap();
        assert_eq!(file.read_or_make(), Ok(first.clone()));

        let as_notepad_saves_it =
            format!("\u{FEFF}{HEADING}\r\n\r\n  {} \r\n", first.to_string().to_lowercase());
        files::write_atomically(&file.0, as_notepad_saves_it.as_bytes()).unwrap();
        assert_eq!(file.read(), Ok(Some(first.clone())));
        assert!(
            home.bundle()
                .unwrap()
                .to_zip()
                .is_ok_and(|zip| !zip.windows(10).any(|name| name == b"player.key"))
        );

        let damaged = &first.to_string()[..20];
        files::write_atomically(&file.0, damaged.as_bytes()).unwrap();
        assert!(
            file.read_or_make().unwrap_err().to_string().contains("player.key: that is not a player's key")
        );
        file.replace(&first).unwrap();
        assert_eq!(text::read(&home.join("earlier-player-1.key")).unwrap(), damaged);
        assert_eq!((file.read(), file.delete(), file.read()), (Ok(Some(first)), Ok(()), Ok(None)));
    }
}

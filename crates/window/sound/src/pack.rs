//! Sound packs: folders of WAV files that stand in for the built-in sounds.

use std::{
    io::{self, Cursor},
    path::Path,
};

use chainfall_platform::{files, text};
use chainfall_rules::text::excerpt;
use serde::Deserialize;

use crate::{
    bank::{Bank, Sound},
    wav,
};

/// The folder of the player's home that holds the packs.
pub(crate) const FOLDER: &str = "sounds";
const MANIFEST: &str = "pack.toml";
const VERSION: u32 = 1;
pub(crate) const MAX_EFFECT_SECONDS: u32 = 10;
const MAX_TUNE_SECONDS: u32 = 360;
/// Sound that the game cannot decode, which a pack's author has to hear about.
const OTHER_FORMATS: &[&str] = &["mp3", "ogg", "opus", "flac", "m4a", "aac", "aif", "aiff", "wma"];

#[derive(Deserialize)]
struct Manifest {
    version: Option<u32>,
    #[serde(flatten)]
    others: toml::Table,
}

/// Reads the pack in `folder`, or says what is wrong with it.
pub(crate) fn read(folder: &Path) -> Result<Bank, String> {
    let mut paths = files::list(folder).map_err(|error| error.to_string())?;
    // The manifest comes first, as a newer pack's unknown files are not its real problem.
    paths.sort_by_cached_key(|path| (lowercase_name(path) != MANIFEST, path.clone()));
    let mut bank = Bank::default();
    for path in paths {
        let named =
            |why| format!("{}: {why}", excerpt(&path.file_name().unwrap_or_default().to_string_lossy()));
        read_file(&path, &mut bank).map_err(named)?;
    }
    if bank.0.is_empty() {
        return Err("there is no WAV file directly inside it".into());
    }
    Ok(bank)
}

fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn read_file(path: &Path, bank: &mut Bank) -> Result<(), String> {
    let name = lowercase_name(path);
    match name.rsplit_once('.').map(|(_, extension)| extension) {
        _ if name.starts_with('.') || !files::is_file(path) => {}
        _ if name == MANIFEST => check_manifest(path)?,
        Some("wav") => {
            let sound = Sound::all()
                .find(|sound| sound.file_name() == name)
                .ok_or("no sound has this name; `chainfall sounds FOLDER` writes one file of each")?;
            let limit = if matches!(sound, Sound::Tune(_)) { MAX_TUNE_SECONDS } else { MAX_EFFECT_SECONDS };
            let file = files::open(path).map_err(|error| error.to_string())?;
            bank.0.insert(sound, wav::read(file, limit).map_err(|error| error.to_string())?);
        }
        Some(extension) if OTHER_FORMATS.contains(&extension) => return Err("convert it to WAV".into()),
        _ => {}
    }
    Ok(())
}

fn check_manifest(path: &Path) -> Result<(), String> {
    let text = text::read(path).map_err(|error| error.to_string())?;
    let manifest: Manifest = toml::from_str(&text)
        .map_err(|error| format!("{}; it needs only the line `version = {VERSION}`", error.message()))?;
    match (manifest.version.unwrap_or(1), manifest.others.keys().next()) {
        (1..=VERSION, None) => Ok(()),
        (1..=VERSION, Some(key)) => Err(format!("unknown key `{}`; the only key is version", excerpt(key))),
        (version, _) => Err(format!("it is version {version}, and this Chainfall reads version {VERSION}")),
    }
}

/// How many sounds the pack in `folder` replaces.
///
/// # Errors
/// Why the game would skip the pack, naming the file at fault.
pub fn check_sound_pack(folder: &Path) -> Result<usize, String> {
    read(folder).map(|bank| bank.0.len())
}

/// Writes the built-in sounds to `folder` as a sound pack to start from.
///
/// # Errors
/// If the folder cannot be written, or is not empty: no file is ever replaced.
pub fn export_sounds(folder: &Path) -> io::Result<()> {
    files::make_folder(folder)?;
    if !files::list(folder)?.is_empty() {
        return Err(io::Error::new(io::ErrorKind::DirectoryNotEmpty, "the folder is not empty"));
    }
    files::create_new(&folder.join(MANIFEST), format!("version = {VERSION}\n").as_bytes())?;
    for sound in Sound::all() {
        let mut bytes = Vec::new();
        wav::write(Cursor::new(&mut bytes), &sound.synthesise()).map_err(io::Error::other)?;
        files::create_new(&folder.join(sound.file_name()), &bytes)?;
    }
    Ok(())
}

#[cfg(test)]
#[expect(clippy::disallowed_methods, reason = "tests use the real machine")]
pub(crate) mod tests {
    use std::fs::{self, File};

    use super::*;
    use crate::{Effect, clip::Clip};

    /// Writes a sound that is `frames` long.
    pub(crate) fn write_sound(folder: &Path, name: &str, frames: usize) {
        fs::create_dir_all(folder).unwrap();
        let clip = std::iter::repeat_n([0.5; 2], frames).collect();
        wav::write(File::create(folder.join(name)).unwrap(), &clip).unwrap();
    }

    #[test]
    fn a_pack_as_people_save_it_is_read() {
        let folder = tempfile::tempdir().unwrap();
        write_sound(folder.path(), "Hard_Drop.WAV", 5);
        write_sound(folder.path(), "link_2.wav", 7);
        for (name, text) in
            [("._link_2.wav", "litter"), ("LICENSE", ""), (MANIFEST, "\u{FEFF}version = 1\r\n")]
        {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let bank = read(folder.path()).unwrap();
        let lengths = [Effect::HardDrop, Effect::Link(1), Effect::Link(2), Effect::Link(99), Effect::Turn]
            .map(|effect| bank.get(Sound::Effect(effect)).map(Clip::len));
        assert_eq!(lengths, [Some(5), None, Some(7), Some(7), None]);
    }

    #[test]
    fn a_broken_pack_names_the_file_and_the_cause() {
        for (name, text, expected) in [
            ("turn.wav", "not a sound", "turn.wav: it is not a whole"),
            ("trun.wav", "", "trun.wav: no sound has this name"),
            ("turn.ogg", "", "turn.ogg: convert"),
            (MANIFEST, "version = 2\nnew = 1", "pack.toml: it is version 2"),
            (MANIFEST, "volume = 2", "unknown key `volume`"),
            ("readme.txt", "", "no WAV file"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(name), text).unwrap();
            let problem = read(folder.path()).unwrap_err();
            assert!(problem.contains(expected), "{problem}");
        }
    }

    #[test]
    fn the_export_is_a_whole_pack_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        export_sounds(folder.path()).unwrap();
        assert_eq!(check_sound_pack(folder.path()), Ok(Sound::all().count()));
        assert_eq!(export_sounds(folder.path()).unwrap_err().kind(), io::ErrorKind::DirectoryNotEmpty);
    }
}

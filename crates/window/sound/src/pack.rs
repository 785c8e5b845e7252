//! Sound packs: folders of sound files that stand in for the built-in sounds.

use std::{
    fmt,
    io::{self, Cursor},
    path::{Path, PathBuf},
};

use chainfall_platform::{files, text};
use chainfall_rules::text::excerpt;
use serde::{Deserialize, Serialize};

use crate::{
    bank::{Bank, Sound},
    decode::Source,
    wav,
};

/// The folder of the player's home that holds the packs.
pub(crate) const FOLDER: &str = "sounds";
const MANIFEST: &str = "pack.toml";
const VERSION: u32 = 1;
pub(crate) const MAX_EFFECT_SECONDS: u32 = 10;
const MAX_TUNE_SECONDS: u32 = 360;
/// The best first: beside an exported WAV, an Ogg of the same name is the one that was meant.
const FORMATS: &[&str] = &["ogg", "oga", "wav"];
/// Sound that the game cannot decode, which a pack's author has to hear about.
const OTHER_FORMATS: &[&str] = &["mp3", "opus", "flac", "m4a", "aac", "aif", "aiff", "wma"];

#[derive(Deserialize)]
struct Manifest {
    version: Option<u32>,
    #[serde(flatten)]
    others: toml::Table,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contents {
    pub(crate) bank: Bank,
    /// The names of the sound files that are passed over.
    pub(crate) unused: Vec<String>,
}

/// A sound file that is passed over.
#[derive(Debug)]
struct Unused {
    name: String,
    why: &'static str,
}

impl fmt::Display for Unused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.name, self.why)
    }
}

/// What each file of a pack is for, going by its name alone.
#[derive(Default)]
struct Listing {
    manifest: Option<PathBuf>,
    sounds: Vec<(Sound, PathBuf)>,
    unused: Vec<Unused>,
}

impl Listing {
    fn of(folder: &Path) -> io::Result<Self> {
        let mut listing = Self::default();
        let mut sound_files = Vec::new();
        for path in files::list(folder)?.into_iter().filter(|path| files::is_file(path)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
            match FORMATS.iter().chain(OTHER_FORMATS).position(|known| *known == extension) {
                _ if name == MANIFEST => listing.manifest = Some(path),
                Some(rank) if !name.starts_with('.') => sound_files.push((rank, path, stem.to_owned())),
                _ => {}
            }
        }
        sound_files.sort();
        for (rank, path, stem) in sound_files {
            let why = match Sound::all().find(|sound| sound.name() == stem) {
                None => "no sound has this name; `chainfall sounds FOLDER` writes one file of each",
                Some(sound) if listing.sounds.iter().any(|&(taken, _)| taken == sound) => {
                    "another file has the same sound's name"
                }
                Some(_) if rank >= FORMATS.len() => "convert it to WAV or Ogg Vorbis",
                Some(sound) => {
                    listing.sounds.push((sound, path));
                    continue;
                }
            };
            listing.unused.push(Unused { name: shown_name(&path), why });
        }
        Ok(listing)
    }
}

/// A pack whose files have been found, but not yet decoded.
#[derive(Serialize, Deserialize)]
pub(crate) struct Found {
    /// Each with its file's name.
    sounds: Vec<(Sound, String, Source)>,
    unused: Vec<String>,
}

impl Found {
    /// Looks at the pack in `folder`, or says what is wrong with it.
    pub(crate) fn in_folder(folder: &Path) -> Result<Self, String> {
        let Listing { manifest, sounds, unused } = Listing::of(folder).map_err(|error| error.to_string())?;
        // The manifest comes first, as a newer pack's files are not its real problem.
        if let Some(path) = manifest {
            check_manifest(&path).map_err(|why| format!("{}: {why}", shown_name(&path)))?;
        }
        if sounds.is_empty() {
            let nothing = || "there is no WAV or Ogg file directly inside it".into();
            return Err(unused.first().map_or_else(nothing, Unused::to_string));
        }
        Ok(Self {
            sounds: sounds
                .into_iter()
                .map(|(sound, path)| (sound, shown_name(&path), Source::File(path)))
                .collect(),
            unused: unused.into_iter().map(|file| file.name).collect(),
        })
    }

    pub(crate) fn decode(self) -> Result<Contents, String> {
        let mut bank = Bank::default();
        for (sound, name, source) in self.sounds {
            let limit = if sound.tune().is_some() { MAX_TUNE_SECONDS } else { MAX_EFFECT_SECONDS };
            bank.0.insert(sound, source.decode(limit).map_err(|why| format!("{name}: {why}"))?);
        }
        Ok(Contents { bank, unused: self.unused })
    }
}

fn read(folder: &Path) -> Result<Contents, String> {
    Found::in_folder(folder)?.decode()
}

fn shown_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or_default().to_string_lossy()).to_string()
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
    read(folder).map(|contents| contents.bank.0.len())
}

/// Whether a file with this stem would replace one of the game's sounds.
pub fn is_sound_name(stem: &str) -> bool {
    Sound::all().any(|sound| sound.name().eq_ignore_ascii_case(stem))
}

/// The sound files in `folder` that the game passes over, each as its name and the reason.
///
/// # Errors
/// If the folder cannot be read.
pub fn unused_sound_files(folder: &Path) -> io::Result<Vec<String>> {
    Ok(Listing::of(folder)?.unused.iter().map(Unused::to_string).collect())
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
        files::create_new(&folder.join(sound.name() + ".wav"), &bytes)?;
    }
    Ok(())
}

#[cfg(test)]
#[expect(clippy::disallowed_methods, reason = "tests use the real machine")]
pub(crate) mod tests {
    use std::fs::{self, File};

    use super::*;
    use crate::{Effect, clip::Clip, decode};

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
        let bank = read(folder.path()).unwrap().bank;
        let lengths = [Effect::HardDrop, Effect::Link(1), Effect::Link(2), Effect::Link(99), Effect::Turn]
            .map(|effect| bank.get(Sound::Effect(effect)).map(Clip::len));
        assert_eq!(lengths, [Some(5), None, Some(7), Some(7), None]);
    }

    #[test]
    fn stray_files_are_named_and_spoil_nothing() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["hold.wav", "turn.wav", "turn - Copy.wav"] {
            write_sound(folder.path(), name, 5);
        }
        for (name, bytes) in [("Turn.ogg", decode::tests::OGG), ("preview.mp3", b"ID3"), ("shift.flac", b"")]
        {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        let bank = read(folder.path()).unwrap().bank;
        let lengths = [Effect::Hold, Effect::Turn, Effect::Shift]
            .map(|effect| bank.get(Sound::Effect(effect)).map(Clip::len));
        assert_eq!(lengths, [Some(5), Some(12_000), None]);
        let unused = unused_sound_files(folder.path()).unwrap();
        let expected = [
            "turn - Copy.wav: no sound",
            "turn.wav: another file",
            "preview.mp3: no sound",
            "shift.flac: convert",
        ];
        assert_eq!(unused.len(), expected.len());
        assert!(unused.iter().zip(expected).all(|(line, start)| line.starts_with(start)), "{unused:?}");
    }

    #[test]
    fn a_broken_pack_names_the_file_and_the_cause() {
        for (name, text, expected) in [
            ("turn.wav", "not a sound", "turn.wav: it is not a whole"),
            ("trun.wav", "", "trun.wav: no sound has this name"),
            ("turn.ogg", "OggS", "turn.ogg: it is not a whole Ogg"),
            ("turn.mp3", "", "turn.mp3: convert"),
            (MANIFEST, "version = 2\nnew = 1", "pack.toml: it is version 2"),
            (MANIFEST, "volume = 2", "unknown key `volume`"),
            ("readme.txt", "", "no WAV or Ogg"),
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

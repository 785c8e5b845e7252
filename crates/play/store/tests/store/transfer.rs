#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use chainfall_store::{
    Home, Notices,
    transfer::{ArrivedSettings, Bundle, Kind, Renames},
    write_atomically,
};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

const RULES: &str = "[puyo]\ncolours = 5";
const SKIN: &str = "[puyo]\nred = \"#ff0000\"";
const REPLAY: &str = "replays/2026-12-25_14-15-32.replay";

fn released() -> Home {
    Home::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/released/home"))
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn tree(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let (mut found, mut left) = (BTreeMap::new(), vec![PathBuf::from(folder)]);
    while let Some(path) = left.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => left.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => {
                let name = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
                found.insert(name, fs::read(&path).unwrap());
            }
        }
    }
    found
}

struct Folder(Home, #[expect(dead_code, reason = "held until the test ends")] TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        files
            .iter()
            .for_each(|(name, text)| write_atomically(&folder.path().join(name), text.as_bytes()).unwrap());
        Self(Home::at(folder.path()), folder)
    }

    /// Takes in all that it can. Returns what became of each thing, and then the keys of the refusals.
    fn take(&self, bundle: Bundle) -> Vec<String> {
        let (sorted, mut renames) = (bundle.sort(), Renames::default());
        let fates = sorted.parcels.iter().map(|parcel| match parcel.kind {
            Kind::Records | Kind::Progress => match self.0.unite(parcel, &renames, &mut Notices::default()) {
                Ok(added) => format!("{:?} {added}", parcel.kind),
                Err(why) => why.key.into(),
            },
            Kind::Settings => match ArrivedSettings::read(parcel, &renames) {
                Ok(settings) => format!("Settings {}", settings.apply(&self.0).unwrap().is_some()),
                Err(why) => why.key.into(),
            },
            kind => {
                let kept = self.0.keep(parcel, &mut renames).unwrap();
                format!("{kind:?} {} {}", kept.name, format!("{:?}", kept.fate).split('(').next().unwrap())
            }
        });
        fates.chain(sorted.refusals.iter().map(|why| why.key.into())).collect()
    }

    fn open(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Vec<String> {
        let mut bundle = Bundle::default();
        bundle.add(name, bytes.into());
        self.take(bundle)
    }

    fn names(&self) -> Vec<String> {
        tree(self.0.path()).into_keys().collect()
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }
}

#[test]
fn the_released_folder_comes_through_a_zip_byte_for_byte_and_only_once() {
    let (zip, folder) = (released().bundle().unwrap().to_zip().unwrap(), Folder::with(&[]));
    folder.open("chainfall (1).ZIP", zip.clone());
    let as_text = |home: &Home| -> Vec<_> {
        tree(home.path()).into_iter().map(|(name, bytes)| (name, bytes.escape_ascii().to_string())).collect()
    };
    assert_eq!(as_text(&folder.0), as_text(&released()));
    assert_eq!(folder.0.bundle(), released().bundle());

    let again = folder.open("chainfall.zip", zip);
    assert!(again[..6].iter().all(|fate| fate.ends_with("AlreadyThere")), "{again:?}");
    assert_eq!(again[6..], ["Records 0", "Progress 0", "Settings false"]);
    assert_eq!(as_text(&folder.0), as_text(&released()));
}

#[test]
fn a_folder_is_merged_and_what_names_a_renamed_file_follows_it() {
    let record = |score| format!("[[record]]\nscore = {score}\nreplay = \"a.replay\"\n");
    let folder = Folder::with(&[
        ("records.toml", &record(1)),
        ("drills.toml", "solved = [\"a\", \"b\"]"),
        ("replays/a.replay", "ours"),
        ("skins/Night.toml", "finish = \"flat\""),
        ("settings.toml", "[video]\nskin = \"paper\""),
    ]);
    let theirs = zip(&[
        ("data/records.toml", &(record(1) + &record(2))),
        ("data/drills.toml", "solved = [\"b\", \"c\"]"),
        ("data/replays/a.replay", "theirs"),
        ("data/replays/a.replay.record", ""),
        ("data/replays/gone.replay.keep", ""),
        ("data/recorded-replays.txt", "version 1"),
        ("data/skins/night.toml", SKIN),
        ("data/settings.toml", "[video]\nskin = \"night\""),
        ("data/confetti.toml", "count = 3"),
        ("data/bot.exe", "MZ"),
    ]);
    let fates =
        ["Replay a-2 Renamed", "Skin night-2 Renamed", "Other confetti Added", "Records 1", "Progress 1"];
    assert_eq!(folder.open("theirs.zip", theirs), [&fates[..], &["Settings true"]].concat());
    assert!(folder.text("records.toml").contains(&record(1)));
    assert!(folder.text("records.toml").contains(&record(2).replace("a.", "a-2.")));
    assert!(folder.text("drills.toml").contains(r#"["a", "b", "c"]"#));
    assert!(
        folder.text("settings.toml").contains("night-2")
            && folder.text("settings.toml.1.bak").contains("paper")
    );
    assert_eq!(
        (folder.text("replays/a.replay"), folder.text("replays/a-2.replay.record")),
        ("ours".into(), "".into())
    );
    assert_eq!(folder.names().len(), 10);
}

#[test]
fn settings_bring_no_program() {
    let seats = [
        "[setup.p1]\noutside_bot = true\nprogram = \"theirs\"",
        "setup.p2 = { outside_bot = true, program = \"theirs\" }",
        "[setup]\np1 = [\"mino\", 0, true, \"theirs\"]",
        "setup = [[\"mino\", 0, true, \"theirs\"]]",
    ];
    for seat in seats {
        for folder in
            [Folder::with(&[]), Folder::with(&[("settings.toml", "[setup.p1]\nprogram = \"ours\"")])]
        {
            folder.open("Settings (2).TOML", seat);
            assert!(
                !folder.text("settings.toml").contains("theirs")
                    && !folder.text("settings.toml").contains("true")
            );
        }
    }
    let folder = Folder::with(&[("settings.toml", "[setup.p1]\nprogram = \"ours\"")]);
    folder.open("a.zip", zip(&[("SETTINGS.toml.", seats[0]), ("settings.toml", seats[0])]));
    assert!(
        folder.text("settings.toml").contains("ours") && !folder.text("settings.toml").contains("theirs")
    );
}

#[test]
fn saved_files_that_are_newer_or_cut_short_change_nothing() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.open("settings.toml", "version = 2\n[video]"), ["files-newer"]);
    let records = fs::read_to_string(released().join("records.toml")).unwrap();
    assert_eq!(folder.open("records.toml", records.replace("# End of file.", "")), ["files-cut-short"]);
    assert_eq!(
        folder.open("a.zip", zip(&[("chainfall-folder.txt", "version 2"), ("a.toml", RULES)])),
        ["files-newer"]
    );
    assert!(folder.names().is_empty());
}

#[test]
fn single_files_are_told_by_what_they_hold() {
    let (folder, replay) = (Folder::with(&[]), fs::read(released().join(REPLAY)).unwrap());
    let files: [(&str, &[u8], &str); 15] = [
        ("game (1).REPLAY", &replay, "Replay game Added"),
        ("game.bin", &replay, "Replay game AlreadyThere"),
        ("five.TOML.txt", b"\xEF\xBB\xBF[puyo]\r\ncolours = 5", "Rules five Added"),
        ("Five.toml", RULES.as_bytes(), "Rules Five-2 Renamed"),
        ("five(3).toml", RULES.as_bytes(), "Rules Five-2 AlreadyThere"),
        ("classic.toml", RULES.as_bytes(), "Rules classic-2 Renamed"),
        ("nul.toml", SKIN.as_bytes(), "Skin nul_ Added"),
        ("de.ftl", b"a = b", "Language de Added"),
        ("DE (1).ftl", b"a = c", "Language de Replaced"),
        ("opener", b"See v115@vhAAgH", "Position opener Added"),
        ("Turn (1).WAV", b"RIFF", "Sounds sounds Added"),
        ("notes.txt", b"hello", "files-unknown"),
        ("bad.toml", b"[puyo", "files-broken"),
        ("empty.toml", b"", "files-cut-short"),
        ("bad.zip", b"PK", "files-bad-zip"),
    ];
    files.iter().for_each(|(name, bytes, fate)| assert_eq!(folder.open(name, *bytes), [*fate], "{name}"));
    assert_eq!(
        (folder.text("languages/de.ftl"), folder.text("languages/de.ftl.1.bak")),
        ("a = c".into(), "a = b".into())
    );
    assert_eq!(folder.text("sounds/sounds/Turn.wav"), "RIFF");
}

#[test]
fn packs_are_found_in_zips_as_people_make_them_and_leave_as_they_came() {
    let (folder, skin) = (Folder::with(&[]), "[images]\npuyos = 'art\\Puyos.png'");
    let stone = zip(&[
        ("stone\\", ""),
        ("stone\\Skin.toml", skin),
        ("stone\\art\\puyos.PNG", "picture"),
        ("stone\\LICENSE", "free"),
        ("stone\\Thumbs.db", ""),
        ("__MACOSX/stone/._Skin.toml", "litter"),
    ]);
    assert_eq!(folder.open("download.zip", stone), ["Skin stone Added"]);
    let bells = zip(&[("turn.wav", "RIFF"), ("pack.toml", "version = 1"), (".DS_Store", "")]);
    assert_eq!(folder.open("鈴 (1).zip", bells), ["Sounds 鈴 Added"]);
    let several =
        zip(&[("a/rules/five.toml", RULES), ("a/de.ftl", "a = b"), ("a/de.ttf", "font"), ("a/x.jpg", "")]);
    assert_eq!(folder.open("a.zip", several), ["Rules five Added", "Language de Added", "Language de Added"]);
    assert!(folder.names().contains(&"skins/stone/art/Puyos.png".into()) && folder.names().len() == 8);
    assert_eq!(folder.open("skin.toml", skin), ["files-no-picture"]);
    assert_eq!(folder.open("photos.zip", zip(&[("a.jpg", "")])), ["files-nothing-in"]);

    assert_eq!(folder.open("mochi.toml", "[words.en]\nname = 'Mochi'"), ["Character mochi Added"]);

    let (other, mut names) = (Folder::with(&[]), Vec::new());
    for &kind in Kind::PACKS {
        let (name, bytes) = folder.0.pack_as_file(kind, &folder.0.pack_names(kind)[0]).unwrap();
        other.open(&name, bytes);
        names.push(name);
    }
    assert_eq!(names, ["five.toml", "stone.zip", "鈴.zip", "de.zip", "mochi.toml"]);
    assert_eq!(tree(other.0.path()), tree(folder.0.path()));
}

#[test]
fn a_removed_pack_is_no_longer_the_chosen_one() {
    let settings = "[video]\nskin = \"stone\"\nshake = false";
    let folder =
        Folder::with(&[("skins/stone/a/b.png", ""), ("skins/mint.toml", SKIN), ("settings.toml", settings)]);
    folder.0.remove_pack(Kind::Skin, "stone").unwrap();
    assert_eq!(folder.names(), ["settings.toml", "skins/mint.toml"]);
    assert!(folder.text("settings.toml").contains("[video]\nshake = false"));
}

#[test]
fn a_zip_that_reaches_outside_or_inflates_too_far_is_refused_whole() {
    let folder = Folder::with(&[]);
    for path in ["../b.toml", "a\\..\\..\\b.toml", "/b.toml", "C:\\b.toml"] {
        assert_eq!(
            folder.open("a.zip", zip(&[("a.toml", RULES), (path, RULES)])),
            ["files-outside"],
            "{path}"
        );
    }
    assert_eq!(folder.open("skin.toml", "[images]\npuyos = '../a.png'"), ["files-outside"]);

    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("a.toml", "b.toml", SimpleFileOptions::default()).unwrap();
    assert_eq!(folder.open("a.zip", linked.finish().unwrap().into_inner()), ["files-symbolic-link"]);

    let mut large = zip(&[("a.toml", RULES)]);
    let size = large.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + 24;
    large[size..size + 4].copy_from_slice(&(Bundle::MAX_BYTES as u32 + 1).to_le_bytes());
    assert_eq!(folder.open("a.zip", large), ["files-too-large"]);
    assert!(folder.names().is_empty());
}

#[test]
fn a_folder_on_disk_is_read_like_a_zip() {
    let (folder, source) =
        (Folder::with(&[]), Folder::with(&[("mint/skin.toml", SKIN), ("mint/.git/a.toml", "")]));
    let open = |name: &str| {
        let mut bundle = Bundle::default();
        bundle.add_from_disk(&source.0.join(name));
        folder.take(bundle)
    };
    assert_eq!(
        (open("mint"), open("gone")),
        (vec!["Skin mint Added".into()], vec!["files-unreadable".into()])
    );
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("skin.toml", source.0.join("mint/LICENSE")).unwrap();
        assert_eq!(open("mint"), ["files-symbolic-link"]);
    }
}

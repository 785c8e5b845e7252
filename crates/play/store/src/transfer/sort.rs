//! Telling what each file is, by its contents where its name does not say.

use std::collections::{BTreeMap, BTreeSet};

use chainfall_formats::{ImportError, PageLink, Word};
use chainfall_platform::text;
use chainfall_rules::{Rules, text::excerpt};
use toml::{Table, Value};

use super::merge::JOURNEY_LISTS;
use super::{
    Bundle, Kind, Parcel,
    bundle::refusal,
    names::{inside, split, stem_and_extension, without_copy_number},
    whole,
};
use crate::{Notice, rule_sets::fault};

const SOUND_MANIFEST: &str = "pack.toml";

/// What a [`Bundle`] turned out to hold.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Sorted {
    /// In the order of their kinds, so that what records and settings name comes before them.
    pub parcels: Vec<Parcel>,
    /// Why the rest cannot be used.
    pub refusals: Vec<Notice>,
}

type Files = BTreeMap<String, Vec<u8>>;

impl Bundle {
    /// Tells what its files are.
    pub fn sort(self) -> Sorted {
        let (mut files, mut sorted) = (self.files, Sorted { parcels: Vec::new(), refusals: self.refusals });
        whole::take_homes(&mut files, &mut sorted);
        let mut sorter = Sorter { files: &files, used: BTreeSet::new(), sorted };
        files.iter().for_each(|(path, bytes)| sorter.sort_file(path, bytes));
        sorter.refuse_the_rest();
        sorter.sorted.parcels.sort_by_key(|parcel| parcel.kind);
        sorter.sorted
    }
}

struct Sorter<'a> {
    files: &'a Files,
    used: BTreeSet<&'a str>,
    sorted: Sorted,
}

impl<'a> Sorter<'a> {
    fn sort_file(&mut self, path: &'a str, bytes: &[u8]) {
        let (folder, name) = split(path);
        let (stem, extension) = stem_and_extension(name);
        let single = |kind, extension: &str| {
            Parcel::new(kind, without_copy_number(stem), path).with(format!(".{extension}"), bytes.into())
        };
        let parcel = match extension.as_str() {
            _ if self.used.contains(path) => return,
            _ if extension == "replay" || bytes.starts_with(b"Chainfall replay\r") => {
                Ok(single(Kind::Replay, "replay"))
            }
            _ if is_for_sound_pack(name) => Ok(self.sound_pack(folder, path)),
            "ftl" | "ttf" | "otf" => Ok(single(Kind::Language, &extension)),
            "json" | "jsonl" => Ok(single(Kind::Position, &extension)),
            "bak" if name.starts_with("settings.toml.") && folder.is_empty() => {
                Ok(single(Kind::Settings, "toml"))
            }
            "toml" => match read_toml(path, bytes).map(|table| (kind_of_toml(stem, &table), table)) {
                Ok((Kind::Skin, table)) => self.skin(single(Kind::Skin, "toml"), &table),
                Ok((kind, _)) => Ok(single(kind, "toml")),
                Err(why) => Err(why),
            },
            _ if (folder.is_empty() || !is_note(name)) && holds_position(bytes) => {
                Ok(single(Kind::Position, "txt"))
            }
            _ => return,
        };
        self.used.insert(path);
        match parcel {
            Ok(parcel) => self.sorted.parcels.push(parcel),
            Err(why) => self.sorted.refusals.push(why),
        }
    }

    /// The files directly in `folder`, each with its name.
    fn beside(&self, folder: &str) -> Vec<(&'a str, &'a str)> {
        let paths = self.files.keys().filter(|path| split(path).0 == folder);
        paths.map(|path| (path.as_str(), split(path).1)).collect()
    }

    fn take(&mut self, parcel: &mut Parcel, path: &'a str, name: &str) {
        self.used.insert(path);
        parcel.files.insert(format!("/{name}"), self.files[path].clone());
    }

    fn sound_pack(&mut self, folder: &str, first: &str) -> Parcel {
        let mut parcel = match folder {
            "" => Parcel::new(Kind::Sounds, "sounds", first),
            _ => Parcel::new(Kind::Sounds, without_copy_number(split(folder).1), folder),
        };
        for (path, name) in self.beside(folder) {
            let (stem, extension) = stem_and_extension(name);
            if is_for_sound_pack(name) && folder.is_empty() {
                self.take(&mut parcel, path, &format!("{}.{extension}", without_copy_number(stem)));
            } else if is_for_sound_pack(name) || is_note(name) {
                self.take(&mut parcel, path, name);
            }
        }
        parcel
    }

    /// A skin with pictures, or one that is only called `skin`, becomes a folder.
    fn skin(&mut self, file: Parcel, table: &Table) -> Result<Parcel, Notice> {
        let images = table.get("images").and_then(Value::as_table);
        let images: Vec<_> = images.into_iter().flat_map(Table::values).filter_map(Value::as_str).collect();
        let is_unnamed = file.name.eq_ignore_ascii_case("skin");
        let folder = split(&file.origin).0;
        if images.is_empty() && (!is_unnamed || folder.is_empty()) {
            return Ok(file);
        }
        let name =
            if is_unnamed && !folder.is_empty() { without_copy_number(split(folder).1) } else { &file.name };
        let mut parcel = Parcel::new(Kind::Skin, name, &file.origin).with("/skin.toml", file.bytes().into());
        for image in images {
            let fault = |key| refusal(key, &file.origin).arg("path", excerpt(image));
            let wanted = inside(image).ok_or_else(|| fault("files-outside"))?;
            let whole = inside(&format!("./{folder}/{wanted}")).unwrap_or_default();
            // Whoever made it may have a file system that ignores case.
            let alike = || self.files.keys().find(|path| path.eq_ignore_ascii_case(&whole));
            let found = self.files.get_key_value(&whole).map(|(path, _)| path).or_else(alike);
            self.take(&mut parcel, found.ok_or_else(|| fault("files-no-picture"))?, &wanted);
        }
        for (path, name) in self.beside(folder).into_iter().filter(|(_, name)| is_note(name)) {
            self.take(&mut parcel, path, name);
        }
        Ok(parcel)
    }

    /// Odds and ends beside something useful are passed over in silence.
    fn refuse_the_rest(&mut self) {
        let top = |path: &'a str| path.split('/').next().unwrap_or(path);
        let mut tops: BTreeSet<_> = self.used.iter().copied().map(top).collect();
        for path in self.files.keys().filter(|path| tops.insert(top(path))) {
            let key = if path.contains('/') { "files-nothing-in" } else { "files-unknown" };
            self.sorted.refusals.push(refusal(key, top(path)));
        }
    }
}

fn is_for_sound_pack(name: &str) -> bool {
    name.eq_ignore_ascii_case(SOUND_MANIFEST) || ["wav", "ogg", "oga"].contains(&&*stem_and_extension(name).1)
}

/// A pack's credits travel with it.
fn is_note(name: &str) -> bool {
    let (stem, extension) = stem_and_extension(name);
    ["", "txt", "md"].contains(&&*extension)
        && ["readme", "licen", "copying", "credits"]
            .iter()
            .any(|start| stem.to_lowercase().starts_with(start))
}

fn holds_position(bytes: &[u8]) -> bool {
    text::decode(bytes).is_ok_and(|text| {
        text.contains("\"style\"")
            || PageLink::find(&text).is_some()
            || [Word::Pages, Word::Replay].iter().any(|word| word.unpack(&text).is_some())
            || !matches!(
                chainfall_formats::import(&text),
                Err(ImportError::Unrecognised(_) | ImportError::Empty)
            )
    })
}

fn read_toml(path: &str, bytes: &[u8]) -> Result<Table, Notice> {
    let text = text::decode(bytes).map_err(|why| refusal("files-broken", path).arg("why", why))?;
    match text.parse::<Table>() {
        Ok(table) if table.is_empty() => Err(refusal("files-cut-short", path)),
        Ok(table) => Ok(table),
        // The reader of rules explains a slip of syntax best, whatever the file is for.
        Err(error) => {
            let why = Rules::classic().apply_toml("", &text).err().map_or(error.message().into(), fault);
            Err(refusal("files-broken", path).arg("why", why))
        }
    }
}

/// Rules and skins both have `[puyo]` and `[mino]`, but only a skin has words in them.
fn kind_of_toml(stem: &str, table: &Table) -> Kind {
    let has = |keys: &[&str]| keys.iter().any(|key| table.contains_key(*key));
    let is_rule = |(key, _): (chainfall_rules::ruleset::Key, _)| {
        table.get(key.split().0).is_some_and(|section| section.get(key.split().1).is_some())
    };
    let mut in_styles = ["puyo", "mino"].into_iter().filter_map(|key| table.get(key)?.as_table()).flatten();
    if Rules::classic().entries().any(is_rule) {
        Kind::Rules
    } else if has(&["look", "voice", "words"]) {
        Kind::Character
    } else if JOURNEY_LISTS.iter().any(|list| table.get(*list).is_some_and(Value::is_array)) {
        Kind::Journey
    } else if has(&["finish", "board", "background", "images"]) || in_styles.any(|(_, value)| value.is_str())
    {
        Kind::Skin
    } else if has(&["record"]) {
        Kind::Records
    } else if has(&["solved"]) {
        Kind::Progress
    } else if has(&["language", "controls", "handling", "video", "sound", "setup"]) {
        Kind::Settings
    } else {
        Kind::of_saved_file(without_copy_number(stem)).unwrap_or(Kind::Rules)
    }
}

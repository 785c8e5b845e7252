//! The whole folder, as one zip.

use std::collections::BTreeMap;

use chainfall_platform::{files, text};

use super::{
    Bundle, Kind, Parcel, Sorted,
    bundle::{Owner, refusal},
    names::{is_litter, split, stem_and_extension},
};
use crate::{Home, Notice, SECRET_EXTENSION};

/// The folder at the top of the zip.
const TOP: &str = "chainfall";
/// Marks a zip as a whole folder, whatever else that had in it.
const MARKER: &str = "chainfall-folder.txt";
const VERSION: &str = "version 1";
/// It says which replays may be pruned, and that is not for a zip to say.
const LEDGER: &str = "recorded-replays.txt";

impl Home {
    /// Everything in it, but for any zips and secrets at its top.
    pub fn bundle(&self) -> Result<Bundle, Notice> {
        let mut bundle = Bundle::default();
        bundle.insert(&format!("{TOP}/{MARKER}"), format!("{VERSION}\n").into())?;
        let listed = if files::is_taken(self.path()) { files::list(self.path()) } else { Ok(Vec::new()) };
        for path in listed.map_err(|why| refusal("files-unreadable", TOP).arg("why", why))? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if !is_litter(&name)
                && name != MARKER
                && !["zip", SECRET_EXTENSION].contains(&&*stem_and_extension(&name).1)
            {
                bundle.read(&path, &format!("{TOP}/{name}"), Owner::Player)?;
            }
        }
        Ok(bundle)
    }
}

/// Takes out every folder that is a player's, however deep it lies.
pub(super) fn take_homes(files: &mut BTreeMap<String, Vec<u8>>, sorted: &mut Sorted) {
    let is_sign = |name: &str| {
        [MARKER, LEDGER, "settings.toml", "records.toml"].iter().any(|sign| name.eq_ignore_ascii_case(sign))
    };
    while let Some(top) = (files.keys().map(|path| split(path)))
        .filter(|(folder, name)| !folder.is_empty() && is_sign(name))
        .min_by_key(|(folder, _)| folder.len())
        .map(|(folder, _)| format!("{folder}/"))
    {
        let version = files.get(&format!("{top}{MARKER}")).and_then(|bytes| text::decode(bytes).ok());
        let inside: Vec<_> = files.extract_if(.., |path, _| path.starts_with(&top)).collect();
        if version.is_some_and(|version| version.lines().next().map(str::trim) != Some(VERSION)) {
            sorted.refusals.push(refusal("files-newer", top.split('/').next().unwrap_or(&top)));
            continue;
        }
        let mut parcels = BTreeMap::new();
        for (origin, bytes) in &inside {
            let Some((kind, name, ending)) = place(&origin[top.len()..]) else { continue };
            // Files of one name are one parcel only where they make one thing.
            let apart = (kind != Kind::Replay && !ending.starts_with('/')).then_some(origin);
            let parcel = || Parcel { is_from_home: true, ..Parcel::new(kind, name, origin) };
            parcels.entry((kind, name, apart)).or_insert_with(parcel).files.insert(ending, bytes.clone());
        }
        let is_whole = |parcel: &Parcel| parcel.kind != Kind::Replay || parcel.files.contains_key(".replay");
        sorted.parcels.extend(parcels.into_values().filter(is_whole));
    }
}

/// The kind, name and ending of a file at this path of a player's folder, unless it stays behind.
fn place(path: &str) -> Option<(Kind, &str, String)> {
    let (first, rest) = path.split_once('/').unwrap_or(("", path));
    let mut kinds = [Kind::Replay, Kind::Position].into_iter().chain(Kind::PACKS.iter().copied());
    let kind = kinds.find(|kind| first.eq_ignore_ascii_case(kind.folder())).unwrap_or(Kind::Other);
    let (stem, extension) = stem_and_extension(rest);
    match (kind, rest.find('/'), extension.as_str()) {
        (Kind::Skin | Kind::Sounds, Some(slash), _) => Some((kind, &rest[..slash], rest[slash..].into())),
        (Kind::Replay, None, "keep" | "record") => {
            Some((kind, stem_and_extension(stem).0, format!(".replay.{extension}")))
        }
        (Kind::Replay, None, "replay")
        | (Kind::Rules | Kind::Skin | Kind::Character, None, "toml")
        | (Kind::Language, None, "ftl" | "ttf" | "otf")
        | (Kind::Position, None, "json" | "jsonl" | "txt") => Some((kind, stem, format!(".{extension}"))),
        (_, _, "toml") if first.is_empty() && Kind::of_saved_file(stem).is_some() => {
            Some((Kind::of_saved_file(stem)?, stem, ".toml".into()))
        }
        // Some file systems take other letters for those of `settings.toml`.
        _ if first.is_empty() && (!rest.is_ascii() || [MARKER, LEDGER].contains(&&*rest.to_lowercase())) => {
            None
        }
        (_, _, "toml" | "json" | "jsonl" | "csv" | "txt" | "md") => {
            path.rsplit_once('.').map(|(name, extension)| (Kind::Other, name, format!(".{extension}")))
        }
        _ => None,
    }
}

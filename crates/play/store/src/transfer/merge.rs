//! Records, solved drills, the Journey and settings that come from another folder.

use std::{io, path::PathBuf};

use chainfall_platform::{files, text};
use toml::{Table, Value};

use super::{Kind, Parcel, Renames, bundle::refusal};
use crate::{
    Home, Notice, Notices,
    backup::back_up,
    damage::Damage,
    document::Document,
    plugin::{SETTINGS_FILE, SETTINGS_VERSION},
    syntax, write_atomically,
};

/// The format of records and of solved drills whose entries are known to stand alone.
const LIST_VERSION: u32 = 1;
/// The lists of `journey.toml`.
pub(super) const JOURNEY_LISTS: &[&str] = &["star", "learnt", "bout", "daily", "day"];
/// The keys of a seat that start a program.
const PROGRAM_KEYS: [&str; 2] = ["program", "outside_bot"];

impl Home {
    /// Adds the records, the solved drills or the progress that the folder lacks, and says how many those were.
    pub fn unite(&self, parcel: &Parcel, renames: &Renames, notices: &mut Notices) -> Result<usize, Notice> {
        let (name, keys) = match parcel.kind {
            Kind::Records => ("records.toml", &["record"][..]),
            Kind::Journey => ("journey.toml", JOURNEY_LISTS),
            _ => ("drills.toml", &["solved"][..]),
        };
        let theirs = read(parcel, LIST_VERSION)?.0;
        let mut document = Document::open(self.join(name), LIST_VERSION, notices);
        let added = keys.iter().map(|key| unite_list(&mut document.table, &theirs, key, renames)).sum();
        if added > 0 {
            document.save().map_err(|why| Notice::not_saved(&self.join(name), why))?;
        }
        Ok(added)
    }

    /// Puts the default back in place of a pack that has gone.
    pub(super) fn forget_choice(&self, kind: Kind, name: &str) -> io::Result<()> {
        let mut document =
            Document::open(self.join(SETTINGS_FILE), SETTINGS_VERSION, &mut Notices::default());
        if let Some((section, key)) = kind.setting()
            && let Some(Value::Table(section)) = document.table.get_mut(section)
            && section.get(key).and_then(Value::as_str).is_some_and(|it| it.eq_ignore_ascii_case(name))
        {
            section.remove(key);
            document.save()?;
        }
        Ok(())
    }

    fn settings(&self) -> Table {
        syntax::read(&text::read(&self.join(SETTINGS_FILE)).unwrap_or_default(), SETTINGS_VERSION).0
    }
}

fn unite_list(table: &mut Table, theirs: &Table, key: &str, renames: &Renames) -> usize {
    let list = |table: &Table| table.get(key).and_then(Value::as_array).cloned().unwrap_or_default();
    let mut ours = list(table);
    let (before, mut known) = (ours.len(), ours.iter().map(without_replay).collect::<Vec<_>>());
    for mut entry in list(theirs) {
        let bare = without_replay(&entry);
        if known.contains(&bare) {
            continue;
        }
        if let Some(Value::String(replay)) = entry.get_mut("replay")
            && let Some(name) = replay.strip_suffix(".replay").and_then(|name| renames.of(Kind::Replay, name))
        {
            *replay = format!("{name}.replay");
        }
        known.push(bare);
        ours.push(entry);
    }
    let added = ours.len() - before;
    if added > 0 {
        table.insert(key.into(), ours.into());
    }
    added
}

/// One record may have its replay under two names.
fn without_replay(entry: &Value) -> Value {
    let mut entry = entry.clone();
    entry.as_table_mut().map(|record| record.remove("replay"));
    entry
}

fn read(parcel: &Parcel, version: u32) -> Result<(Table, String), Notice> {
    let broken = |why: &dyn std::fmt::Display| refusal("files-broken", &parcel.origin).arg("why", why);
    let text = text::decode(parcel.bytes()).map_err(|why| broken(&why))?;
    match syntax::read(&text, version) {
        (table, None) => Ok((table, text)),
        (_, Some(Damage::Newer(_))) => Err(refusal("files-newer", &parcel.origin)),
        (_, Some(Damage::Empty | Damage::CutShort)) => Err(refusal("files-cut-short", &parcel.origin)),
        (_, Some(Damage::Garbage(why))) => Err(broken(&why)),
        (_, Some(Damage::Values(whys))) => Err(broken(&whys.join("; "))),
    }
}

/// Settings that wait for the player's word. They never bring an outside bot's program.
#[derive(Clone, Debug)]
pub struct ArrivedSettings {
    table: Table,
    /// For its comments.
    text: String,
}

impl ArrivedSettings {
    /// Reads a parcel of [settings](Kind::Settings).
    pub fn read(parcel: &Parcel, renames: &Renames) -> Result<Self, Notice> {
        let (mut table, text) = read(parcel, SETTINGS_VERSION)?;
        for (kind, (section, key)) in Kind::PACKS.iter().filter_map(|&kind| Some((kind, kind.setting()?))) {
            if let Some(Value::String(name)) = table.get_mut(section).and_then(|section| section.get_mut(key))
                && let Some(new) = renames.of(kind, name)
            {
                *name = new.into();
            }
        }
        Ok(Self { table, text })
    }

    /// Whether the folder has settings that these would change, so that the player has to be asked.
    pub fn would_replace(&self, home: &Home) -> bool {
        let ours = home.settings();
        files::is_taken(&home.join(SETTINGS_FILE)) && self.with_programs_of(&ours) != ours
    }

    /// Makes them the folder's settings. Returns the backup of those that they replace.
    pub fn apply(&self, home: &Home) -> io::Result<Option<PathBuf>> {
        let path = home.join(SETTINGS_FILE);
        let backup = match self.would_replace(home) {
            true => Some(back_up(&path)?),
            false if files::is_taken(&path) => return Ok(None),
            false => None,
        };
        let text = syntax::write(&self.with_programs_of(&home.settings()), SETTINGS_VERSION, &self.text);
        write_atomically(&path, text.as_bytes())?;
        Ok(backup)
    }

    fn with_programs_of(&self, ours: &Table) -> Table {
        let mut table = self.table.clone();
        // A list would be read as a table's values in order, with no keys to know them by.
        table.retain(|key, value| key != "setup" || value.is_table());
        let Some(Value::Table(setup)) = table.get_mut("setup") else { return table };
        setup.retain(|key, value| key == "mods" || !value.is_array());
        for (name, seat) in setup.iter_mut().filter_map(|(name, seat)| Some((name, seat.as_table_mut()?))) {
            for key in PROGRAM_KEYS {
                match (ours.get("setup").and_then(|setup| setup.get(name)?.get(key)), seat.get_mut(key)) {
                    (Some(own), _) => _ = seat.insert(key.into(), own.clone()),
                    (None, Some(Value::String(program))) => program.clear(),
                    (None, Some(other)) => *other = false.into(),
                    (None, None) => {}
                }
            }
        }
        table
    }
}

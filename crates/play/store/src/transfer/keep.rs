//! Putting a parcel in the player's folder, at the cost of nothing that is there.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use chainfall_platform::files;
use chainfall_rules::ruleset::BUILT_IN;

use super::{Kind, Parcel, names::numbered};
use crate::{Home, backup::back_up, write_atomically};

/// What became of a parcel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kept {
    /// What it is called now.
    pub name: String,
    /// How it came to be there.
    pub fate: Fate,
}

/// How a parcel came to be in the folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is new, under its own name.
    Added,
    /// It is new, and something else had its name.
    Renamed,
    /// The same files were there.
    AlreadyThere,
    /// A language has only one name, so it took the place of a file, which is now this backup.
    Replaced(PathBuf),
}

/// The parcels that were kept under other names, for the records and settings that name them.
#[derive(Clone, Debug, Default)]
pub struct Renames(HashMap<(Kind, String), String>);

impl Renames {
    pub(super) fn of(&self, kind: Kind, name: &str) -> Option<&str> {
        self.0.get(&(kind, name.into())).map(String::as_str)
    }
}

impl Home {
    /// Stores a replay, a position, a pack or [some other file](Kind::Other). Saved files are merged
    /// instead, by [`unite`](Self::unite) and [`ArrivedSettings`](super::ArrivedSettings).
    pub fn keep(&self, parcel: &Parcel, renames: &mut Renames) -> io::Result<Kept> {
        let folder = self.join(parcel.kind.folder());
        let paths = |name: &str| -> Vec<(PathBuf, &[u8])> {
            parcel
                .files
                .iter()
                .map(|(ending, bytes)| (folder.join(format!("{name}{ending}")), &**bytes))
                .collect()
        };
        match parcel.kind {
            Kind::Records | Kind::Progress | Kind::Settings | Kind::Journey => {
                return Err(io::ErrorKind::InvalidInput.into());
            }
            Kind::Language => {
                let name = self.pack_named(parcel.kind, &parcel.name).unwrap_or_else(|| parcel.name.clone());
                return Ok(Kept { fate: replace(&paths(&name))?, name });
            }
            _ => {}
        }
        let mut number = 1;
        let (name, fate) = loop {
            let name = numbered(&parcel.name, number);
            match self.occupant(parcel, &name, &paths(&name)) {
                Occupant::Nobody => break (name, if number == 1 { Fate::Added } else { Fate::Renamed }),
                Occupant::Itself(name) => break (name, Fate::AlreadyThere),
                Occupant::Another => number += 1,
            }
        };
        // A replay that is there may have come with a new pin.
        if fate != Fate::AlreadyThere || parcel.kind == Kind::Replay {
            create_missing(&paths(&name))?;
        }
        if name != parcel.name {
            renames.0.insert((parcel.kind, parcel.name.clone()), name.clone());
        }
        Ok(Kept { name, fate })
    }

    fn pack_named(&self, kind: Kind, name: &str) -> Option<String> {
        self.pack_names(kind).into_iter().find(|other| other.eq_ignore_ascii_case(name))
    }

    fn occupant(&self, parcel: &Parcel, name: &str, paths: &[(PathBuf, &[u8])]) -> Occupant {
        if parcel.kind == Kind::Rules && BUILT_IN.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(name)) {
            return Occupant::Another;
        }
        if let Some(name) = self.pack_named(parcel.kind, name) {
            let installed = self.pack_bundle(parcel.kind, &name).unwrap_or_default().files;
            let is_same = |(path, bytes): (&String, &Vec<u8>)| match path.find('/') {
                Some(slash) => parcel.files.get(&path[slash..]) == Some(bytes),
                None => parcel.bytes() == bytes,
            };
            let is_itself = installed.len() == parcel.files.len() && installed.iter().all(is_same);
            return if is_itself { Occupant::Itself(name) } else { Occupant::Another };
        }
        match paths.first() {
            Some((path, bytes)) if holds(path, bytes) => Occupant::Itself(name.into()),
            Some((path, _)) if files::is_taken(path) => Occupant::Another,
            _ => Occupant::Nobody,
        }
    }
}

enum Occupant {
    Nobody,
    /// Under this spelling of the name.
    Itself(String),
    Another,
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    files::is_file(path) && files::read_up_to(path, bytes.len() as u64).is_ok_and(|there| there == bytes)
}

/// All of them or none, so that a full disk leaves no half of a pack.
fn create_missing(wanted: &[(PathBuf, &[u8])]) -> io::Result<()> {
    let missing: Vec<_> = wanted.iter().filter(|(path, _)| !files::is_taken(path)).collect();
    for (done, (path, bytes)) in missing.iter().enumerate() {
        let made = path.parent().map_or(Ok(()), files::make_folder);
        made.and_then(|()| files::create_new(path, bytes))
            .inspect_err(|_| missing[..done].iter().for_each(|(path, _)| _ = files::remove(path)))?;
    }
    Ok(())
}

fn replace(wanted: &[(PathBuf, &[u8])]) -> io::Result<Fate> {
    let mut fate = Fate::AlreadyThere;
    for (path, bytes) in wanted.iter().filter(|(path, bytes)| !holds(path, bytes)) {
        fate = if files::is_taken(path) { Fate::Replaced(back_up(path)?) } else { Fate::Added };
        write_atomically(path, bytes)?;
    }
    Ok(fate)
}

//! The player's folder, and the packs dropped into it.

use std::{
    env,
    path::{Path, PathBuf},
};

use bevy_ecs::resource::Resource;
use chainfall_platform::{IN_BROWSER, files};
use directories::ProjectDirs;

/// What the names of secrets end in. They stay out of the folder's zip, which people pass around.
pub const SECRET_EXTENSION: &str = "key";

/// The folder for settings, records, replays and packs. It need not exist yet.
///
/// The default is `CHAINFALL_HOME`, or else the platform's data folder. Insert another before the
/// plugins are added to keep a test away from the player's files.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Home(PathBuf);

/// A file or folder that the player added. Whoever knows its kind judges its contents.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Pack {
    /// What menus and settings call it: the folder's name, or the file's without its extension.
    pub name: String,
    /// Where it is.
    pub path: PathBuf,
}

impl Default for Home {
    fn default() -> Self {
        let chosen = env::var_os("CHAINFALL_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let platform = || ProjectDirs::from("", "", "Chainfall").map(|folders| folders.data_dir().to_owned());
        Self(chosen.or_else(platform).unwrap_or_else(|| ".chainfall".into()))
    }
}

impl Home {
    /// A home in this folder, whatever the environment says.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The folder itself.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A file or folder inside it.
    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }

    /// The packs that are single files, such as `rules/*.toml`, sorted by name.
    ///
    /// The extension matches in any case, and with the `.txt` that some editors add.
    pub fn pack_files(&self, kind: &str, extension: &str) -> Vec<Pack> {
        self.packs(kind, |name, path| {
            let disguised = || strip_extension(strip_extension(name, "txt")?, extension);
            strip_extension(name, extension).or_else(disguised).filter(|_| files::is_file(path))
        })
    }

    /// The packs that are folders, such as `skins/*/`, sorted by name.
    pub fn pack_folders(&self, kind: &str) -> Vec<Pack> {
        // A page stores no folders, but that of a removed pack lingers until the page is loaded again.
        self.packs(kind, |name, path| {
            (files::is_folder(path) && (!IN_BROWSER || has_files(path))).then_some(name)
        })
    }

    fn packs(&self, kind: &str, name_of: impl for<'a> Fn(&'a str, &Path) -> Option<&'a str>) -> Vec<Pack> {
        let entries = files::list(&self.join(kind)).into_iter().flatten();
        let mut packs: Vec<_> = entries
            .filter_map(|path| {
                let file_name = path.file_name()?.to_string_lossy().into_owned();
                let litter = file_name.starts_with('.') || file_name == "__MACOSX";
                let name = name_of(&file_name, &path).filter(|_| !litter)?.to_owned();
                Some(Pack { name, path })
            })
            .collect();
        packs.sort();
        packs
    }
}

fn has_files(path: &Path) -> bool {
    files::is_file(path) || files::list(path).into_iter().flatten().any(|inner| has_files(&inner))
}

fn strip_extension<'a>(name: &'a str, extension: &str) -> Option<&'a str> {
    name.rsplit_once('.').filter(|(_, found)| found.eq_ignore_ascii_case(extension)).map(|(stem, _)| stem)
}

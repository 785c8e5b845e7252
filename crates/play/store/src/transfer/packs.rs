//! The packs that are installed.

use std::io;

use chainfall_platform::files;

use super::{Bundle, Kind, bundle::Owner};
use crate::{Home, Notice, Pack};

impl Home {
    /// The names of the packs of a kind, sound or broken, in order.
    pub fn pack_names(&self, kind: Kind) -> Vec<String> {
        let mut names: Vec<_> = self.parts_of_packs(kind).into_iter().map(|pack| pack.name).collect();
        names.sort();
        names.dedup();
        names
    }

    fn parts_of_packs(&self, kind: Kind) -> Vec<Pack> {
        let (extensions, are_folders): (&[&str], _) = match kind {
            Kind::Rules | Kind::Character => (&["toml"], false),
            Kind::Skin => (&["toml"], true),
            Kind::Sounds => (&[], true),
            Kind::Language => (&["ftl", "ttf", "otf"], false),
            _ => (&[], false),
        };
        let files = extensions.iter().flat_map(|extension| self.pack_files(kind.folder(), extension));
        files.chain(are_folders.then(|| self.pack_folders(kind.folder())).into_iter().flatten()).collect()
    }

    fn parts_of_pack(&self, kind: Kind, name: &str) -> impl Iterator<Item = std::path::PathBuf> {
        self.parts_of_packs(kind).into_iter().filter(move |pack| pack.name == name).map(|pack| pack.path)
    }

    pub(super) fn pack_bundle(&self, kind: Kind, name: &str) -> Result<Bundle, Notice> {
        let mut bundle = Bundle::default();
        for path in self.parts_of_pack(kind, name) {
            bundle.read(&path, &path.file_name().unwrap_or_default().to_string_lossy(), Owner::Player)?;
        }
        Ok(bundle)
    }

    /// A pack as one file to pass on, with its name: the pack's only file, or else a zip.
    pub fn pack_as_file(&self, kind: Kind, name: &str) -> Result<(String, Vec<u8>), Notice> {
        let mut bundle = self.pack_bundle(kind, name)?;
        let is_single = bundle.files.len() == 1 && bundle.files.keys().all(|path| !path.contains('/'));
        if let Some(file) = is_single.then(|| bundle.files.pop_first()).flatten() {
            return Ok(file);
        }
        let name = format!("{name}.zip");
        let zip = bundle.to_zip().map_err(|why| Notice::not_saved(name.as_ref(), why))?;
        Ok((name, zip))
    }

    /// Deletes a pack's files, and the setting that chose it. Its folder is left, empty.
    pub fn remove_pack(&self, kind: Kind, name: &str) -> io::Result<()> {
        let mut left: Vec<_> = self.parts_of_pack(kind, name).collect();
        while let Some(path) = left.pop() {
            match files::is_folder(&path) && !files::is_link(&path) {
                true => left.extend(files::list(&path)?),
                false => files::remove(&path)?,
            }
        }
        self.forget_choice(kind, name)
    }
}

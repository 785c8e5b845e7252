//! Handing the player a file.

use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_platform::{files, page::Page};
use chainfall_store::Notice;
use chainfall_ui::prelude::*;
use directories::UserDirs;

/// Where a [`Download`] goes on the desktop: the user's downloads folder, or else their home folder.
#[derive(Resource, Clone, Debug)]
pub struct Downloads(pub PathBuf);

impl Default for Downloads {
    fn default() -> Self {
        Self(UserDirs::new().map_or(".".into(), |user| user.download_dir().unwrap_or(user.home_dir()).into()))
    }
}

/// A command that has the browser save a file, or on the desktop writes it to [`Downloads`].
#[derive(Clone, Debug)]
pub struct Download {
    name: String,
    bytes: Vec<u8>,
}

impl Download {
    /// A file of this name. No other is replaced by it.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    /// The button for one.
    pub fn item(press: impl Fn(&mut World) + Send + Sync + 'static) -> Item {
        Item::button("files-download", press).help("files-download-help")
    }
}

impl Command for Download {
    type Out = ();

    fn apply(self, world: &mut World) {
        let news = if let Some(page) = Page::current() {
            page.download(&self.name, &self.bytes);
            Phrase::new("files-downloading").arg("file", self.name)
        } else {
            let folder = &world.get_resource_or_init::<Downloads>().0;
            let (stem, extension) = self.name.rsplit_once('.').unwrap_or((&self.name, ""));
            match files::create_numbered(folder, stem, extension, &self.bytes) {
                Ok(path) => Phrase::new("files-written").arg("file", path.display().to_string()),
                Err(why) => Notice::not_saved(&folder.join(&self.name), why).into(),
            }
        };
        world.write_message(Toast(news));
    }
}

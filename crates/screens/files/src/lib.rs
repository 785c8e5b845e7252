//! Opening, downloading and linking to the player's files, and the Files page of the settings.
//!
//! Whatever is dropped, picked or typed takes one path: the store sorts it, it is checked and kept,
//! and then the replay viewer or the lab is asked to show it.

mod arrivals;
mod check;
mod download;
mod import;
mod link;
mod screens;
mod words;

pub use arrivals::OpenPosition;
use bevy::prelude::*;
use chainfall_ui::UiAppExt;
pub use download::{Download, Downloads};
pub use import::Import;
pub use link::CopyLink;
pub use screens::open_item;
pub use words::{in_english, link_error};

/// Takes the files that are dropped or picked on any screen, and adds Files to the settings.
pub struct FilesPlugin;

impl Plugin for FilesPlugin {
    fn build(&self, app: &mut App) {
        app.add_translation("en", words::ENGLISH)
            .add_translation("ja", include_str!("../../../../assets/locales/ja/files.ftl"))
            .init_resource::<Downloads>()
            .add_plugins((arrivals::plugin, link::plugin, screens::plugin));
    }
}

impl FilesPlugin {
    /// For a plugin whose menus need this one.
    pub fn require(app: &mut App) {
        if !app.is_plugin_added::<Self>() {
            app.add_plugins(Self);
        }
    }
}

//! The replay browser and viewer.
//!
//! The browser is a menu over the [`Library`](chainfall_replay::Library). The viewer is a bar under
//! the boards of a [`Playback`](chainfall_replay::Playback) game, from which a seat can be taken over.

mod actions;
mod browser;
mod take_over;
#[cfg(test)]
mod tests;
mod viewer;
mod words;

pub use actions::{ActOnLastRound, ReplayAction, TheatreAppExt};
use bevy::prelude::*;
use chainfall_files::FilesPlugin;
use chainfall_ui::UiAppExt;
pub use take_over::play_on;
pub use viewer::{show, watch};

/// Adds the browser to the title menu, and "Watch replay" to the results.
pub struct TheatrePlugin;

impl Plugin for TheatrePlugin {
    fn build(&self, app: &mut App) {
        FilesPlugin::require(app);
        app.add_translation("en", include_str!("../../../../assets/locales/en/theatre.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/theatre.ftl"))
            .init_resource::<actions::ReplayActions>()
            .add_plugins((browser::plugin, viewer::plugin, take_over::plugin));
    }
}

//! The game's own screens: title, set-up, pause, results, records, how to play and settings.
//!
//! Modes and their options come from the [`Catalog`](chainfall_core::Catalog), so a mod's appear
//! beside the built-in ones. Pause, retry and results serve every
//! [`LocalGame`](chainfall_seats::LocalGame), however it was begun.

mod characters;
mod guide;
mod history;
#[doc(hidden)]
pub mod kit;
mod lettering;
mod library;
mod play;
mod records;
mod results;
mod settings;
mod setup;
mod statistics;
#[cfg(test)]
mod tests;
mod title;
mod title_cast;
mod trend;
mod words;

use bevy::prelude::*;
use chainfall_ui::UiAppExt;
pub use play::StartGame;

/// Adds the screens. The title opens whenever no other screen is open and no game is running.
pub struct MenusPlugin;

impl Plugin for MenusPlugin {
    fn build(&self, app: &mut App) {
        app.add_translation("en", include_str!("../../../../assets/locales/en/menus.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/menus.ftl"))
            // The solo modes need no window, and so know nothing of translations.
            .add_translation("en", include_str!("../../../../assets/locales/en/modes.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/modes.ftl"))
            .add_plugins((lettering::plugin, title::plugin, setup::plugin, play::plugin, results::plugin))
            .add_plugins((records::plugin, history::plugin, guide::plugin, settings::plugin))
            .add_plugins((library::plugin, characters::plugin, title_cast::plugin));
    }
}

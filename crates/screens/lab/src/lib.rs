//! The practice lab: free play with undo and a brush, hints, shared positions, drills, forms and reviews.
//!
//! The board is an ordinary one on the real plugins, stepped by a driver of the lab's own, and its
//! history is a list of snapshots. What the lab knows about play comes from `chainfall_coach`.

mod agenda;
mod brush;
mod command;
mod counsel;
mod exchange;
mod input;
mod keys;
#[doc(hidden)]
pub mod kit;
mod link;
mod outline;
mod panels;
mod practice;
mod review;
mod saved;
mod screens;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
pub use chainfall_coach::{Page, PageError};
use chainfall_files::FilesPlugin;
use chainfall_ui::{Go, Screen, prelude::*};
pub use link::{Positions, PositionsError};

/// Adds the lab to Practice & Records, and reviews to the results and the replays.
pub struct LabPlugin;

impl Plugin for LabPlugin {
    fn build(&self, app: &mut App) {
        FilesPlugin::require(app);
        app.add_translation("en", include_str!("../../../../assets/locales/en/lab.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/lab.ftl"))
            .add_plugins((
                saved::plugin,
                exchange::plugin,
                input::plugin,
                panels::plugin,
                screens::plugin,
                review::plugin,
            ));
    }
}

/// Opens the lab's menu and, over it, the first of `pages` if there are any. It replaces any game.
///
/// This fails if a page's conditions do not fit the rules in force.
pub fn open_lab(world: &mut World, pages: Vec<Page>) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    Go::to(Screen::Lab).apply(world);
    if pages.is_empty() { Ok(()) } else { practice::open(world, practice::Source::of_pages(pages)) }
}

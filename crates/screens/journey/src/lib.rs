//! The tutorial, the Journey, the rival, the daily challenge and the profile.
//!
//! Lessons and stages are data, in `assets/journey`. A lesson or a puzzle is a real board under a driver of
//! this crate's. A duel, a match with the rival and the daily challenge are ordinary local games, which it
//! begins and whose results it keeps.

mod course;
mod lesson;
mod outing;
mod progress;
mod screens;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
use chainfall_ui::UiAppExt;

pub use course::{Duel, Feat, Stage};
pub use outing::{Deeds, DeedsPlugin};
pub use progress::{Bout, rating};

/// Adds the Journey to the title menu, the tutorial and the profile to Practice & Records, and the welcome
/// of a first launch. It needs the cast's plugins, the menus and the lab.
pub struct JourneyPlugin;

impl Plugin for JourneyPlugin {
    fn build(&self, app: &mut App) {
        app.add_translation("en", include_str!("../../../../assets/locales/en/journey.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/journey.ftl"))
            .add_translation("en", include_str!("../../../../assets/locales/en/lessons.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/lessons.ftl"))
            .add_plugins((progress::plugin, lesson::plugin, outing::plugin, screens::plugin));
    }
}

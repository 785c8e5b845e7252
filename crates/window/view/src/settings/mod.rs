//! The `[video]` settings, their page, and what they do to the window.

mod page;
mod preview;
mod window;

use bevy::prelude::*;
use chainfall_art::skin::BUNDLED;
use chainfall_store::{Saved, StoreAppExt};
use serde::{Deserialize, Serialize};

/// How the game is shown. None of it changes a game.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VideoSettings {
    /// The name of a bundled skin or of a pack.
    pub skin: String,
    /// Fill the monitor, with no border.
    pub full_screen: bool,
    /// Wait for the monitor before showing a frame.
    pub vsync: bool,
    /// Boards jolt when something hits them.
    pub shake: bool,
    /// Things blink and flash white.
    pub flash: bool,
    /// Droplets, sparks and confetti.
    pub particles: bool,
    /// A person's keys are listed beside their board.
    pub show_keys: bool,
    /// Characters stand by the boards, on their home stages.
    #[serde(default = "on")]
    pub characters: bool,
    /// The versus card, cut-ins, the falling field and the winner's moment.
    #[serde(default = "on")]
    pub scenes: bool,
    /// Every figure is shown beside a board, [explained](crate::Explained) or not.
    #[serde(default = "on")]
    pub all_figures: bool,
    /// A machine that cannot keep up goes without shaking, particles and idle motion.
    #[serde(default = "on")]
    pub auto_effects: bool,
}

const fn on() -> bool {
    true
}

impl Default for VideoSettings {
    fn default() -> Self {
        let skin = BUNDLED[0].0.into();
        Self {
            skin,
            full_screen: false,
            vsync: true,
            shake: true,
            flash: true,
            particles: true,
            show_keys: true,
            characters: true,
            scenes: true,
            all_figures: true,
            auto_effects: true,
        }
    }
}

impl Saved for VideoSettings {}

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<VideoSettings>("video").add_plugins((page::plugin, window::plugin));
}

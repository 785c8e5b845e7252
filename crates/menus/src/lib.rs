//! The title, set-up, pause, results and settings screens.

use bevy::app::{App, Plugin};

/// The title, set-up, pause, results and settings screens.
pub struct MenusPlugin;

impl Plugin for MenusPlugin {
    fn build(&self, _app: &mut App) {}
}

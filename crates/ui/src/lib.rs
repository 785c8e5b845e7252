//! Screens, widgets, the font and translations.

use bevy::app::{App, Plugin};

/// Screens, widgets, the font and translations.
pub struct UiPlugin;

impl Plugin for UiPlugin {
    fn build(&self, _app: &mut App) {}
}

//! Draws the boards and their effects.

use bevy::app::{App, Plugin};

/// Draws the boards and their effects.
pub struct ViewPlugin;

impl Plugin for ViewPlugin {
    fn build(&self, _app: &mut App) {}
}

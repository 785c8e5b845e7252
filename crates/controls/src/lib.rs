//! Keyboards and gamepads, and their bindings.

use bevy::app::{App, Plugin};

/// Keyboards and gamepads, and their bindings.
pub struct ControlsPlugin;

impl Plugin for ControlsPlugin {
    fn build(&self, _app: &mut App) {}
}

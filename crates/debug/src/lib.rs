//! The debug panel.

use bevy::app::{App, Plugin};

/// The debug panel.
pub struct DebugPlugin;

impl Plugin for DebugPlugin {
    fn build(&self, _app: &mut App) {}
}

//! The screens for hosting and joining.

use bevy::app::{App, Plugin};

/// The screens for hosting and joining.
pub struct LobbyPlugin;

impl Plugin for LobbyPlugin {
    fn build(&self, _app: &mut App) {}
}

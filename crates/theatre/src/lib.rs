//! The replay browser and viewer.

use bevy::app::{App, Plugin};

/// The replay browser and viewer.
pub struct TheatrePlugin;

impl Plugin for TheatrePlugin {
    fn build(&self, _app: &mut App) {}
}

//! Sound effects and music.

use bevy::app::{App, Plugin};

/// Sound effects and music.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, _app: &mut App) {}
}

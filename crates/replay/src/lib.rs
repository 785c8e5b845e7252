//! Recording, verifying and seeking games.

use bevy_app::{App, Plugin};

/// Recording, verifying and seeking games.
pub struct ReplayPlugin;

impl Plugin for ReplayPlugin {
    fn build(&self, _app: &mut App) {}
}

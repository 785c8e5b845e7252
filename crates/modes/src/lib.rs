//! The solo modes.

use bevy_app::{App, Plugin};

/// The solo modes.
pub struct ModesPlugin;

impl Plugin for ModesPlugin {
    fn build(&self, _app: &mut App) {}
}

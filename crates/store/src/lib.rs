//! Settings, records and packs in the folder of the player.

use bevy_app::{App, Plugin};

/// Settings, records and packs in the folder of the player.
pub struct StorePlugin;

impl Plugin for StorePlugin {
    fn build(&self, _app: &mut App) {}
}

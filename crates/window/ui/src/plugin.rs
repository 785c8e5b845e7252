use bevy::prelude::*;

use crate::{draw, font, input, locale, menu, scale, screens, toast};

/// Runs and draws the top screen, and provides the font, translations and toasts. It spawns no camera.
pub struct UiPlugin;

/// Where in `Update` menus read their input, act on it and are drawn.
///
/// A system that opens a menu on a key which also closes it should run before this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MenuSystems;

impl Plugin for UiPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((font::plugin, locale::plugin, scale::plugin, toast::plugin));
        app.add_plugins((input::plugin, menu::plugin, draw::plugin));
        app.add_systems(
            Update,
            (input::systems(), menu::run_top_screen, screens::despawn_with_screens, draw::systems())
                .chain()
                .in_set(MenuSystems),
        );
    }
}

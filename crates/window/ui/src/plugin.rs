use bevy::prelude::*;

use crate::{MenuSystems, draw, font, input, locale, menu, platform, scale, screens, toast};

/// Runs and draws the top screen, and provides the font, translations and toasts. It spawns no camera.
pub struct UiPlugin;

impl Plugin for UiPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((font::plugin, locale::plugin, scale::plugin, toast::plugin));
        app.add_plugins((input::plugin, menu::plugin, draw::plugin, screens::plugin, platform::plugin));
        app.add_systems(
            Update,
            (
                input::systems(),
                menu::run_top_screen,
                scale::apply_scale,
                screens::despawn_with_screens,
                draw::systems(),
            )
                .chain()
                .in_set(MenuSystems),
        );
    }
}

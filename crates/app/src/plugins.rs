use bevy::app::{PluginGroup, PluginGroupBuilder};

/// What a game needs beside [`GameplayPlugins`](chainfall_gameplay::GameplayPlugins), window or not.
pub struct HeadlessPlugins;

impl PluginGroup for HeadlessPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(chainfall_driver::DriverPlugin)
            .add(chainfall_modes::ModesPlugin)
    }
}

/// All that a person sees, hears and touches. It goes after Bevy's own plugins and the two other groups.
pub struct WindowPlugins;

impl PluginGroup for WindowPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(chainfall_store::StorePlugin)
            .add(chainfall_ui::UiPlugin)
            .add(chainfall_replay::ReplayPlugin)
            .add(chainfall_controls::ControlsPlugin)
            .add(chainfall_view::ViewPlugin)
            .add(chainfall_sound::SoundPlugin)
            .add(chainfall_menus::MenusPlugin)
            .add(chainfall_debug::DebugPlugin)
            .add(chainfall_theatre::TheatrePlugin)
            .add(chainfall_lab::LabPlugin)
            .add(chainfall_lobby::LobbyPlugin)
    }
}

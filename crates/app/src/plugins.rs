use bevy::app::{PluginGroup, PluginGroupBuilder};

/// What a game needs beside [`GameplayPlugins`](chainfall_gameplay::GameplayPlugins), window or not.
pub struct HeadlessPlugins;

impl PluginGroup for HeadlessPlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>()
            .add(chainfall_driver::DriverPlugin)
            .add(chainfall_modes::ModesPlugin);
        #[cfg(feature = "window")]
        let group = group.add(chainfall_cast::CastPlugin);
        group
    }
}

/// All that a person sees, hears and touches. It goes after Bevy's own plugins and the two other groups.
#[cfg(feature = "window")]
pub struct WindowPlugins;

#[cfg(feature = "window")]
impl PluginGroup for WindowPlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>()
            .add(chainfall_store::StorePlugin)
            .add(chainfall_ui::UiPlugin)
            .add(chainfall_replay::ReplayPlugin)
            .add(chainfall_controls::ControlsPlugin)
            .add(chainfall_cast::LineupPlugin)
            .add(chainfall_view::ViewPlugin)
            .add(chainfall_sound::SoundPlugin)
            .add(chainfall_menus::MenusPlugin)
            .add(chainfall_files::FilesPlugin)
            .add(chainfall_theatre::TheatrePlugin)
            .add(chainfall_lab::LabPlugin)
            .add(chainfall_journey::JourneyPlugin)
            .add(crate::browser::plugin)
            .add(report_unhashable_state);
        #[cfg(feature = "debug")]
        let group = group.add(chainfall_debug::DebugPlugin);
        #[cfg(feature = "lobby")]
        let group = group.add(chainfall_lobby::LobbyPlugin);
        group.add(crate::passes::ModsPasses)
    }
}

/// The player is told of a mod's mistake, but not stopped from playing.
#[cfg(feature = "window")]
fn report_unhashable_state(app: &mut bevy::app::App) {
    use bevy::prelude::*;
    use chainfall_store::{Notice, Notices};

    app.add_observer(|_: On<chainfall_driver::GameStarted>, mut commands: Commands| {
        commands.queue(|world: &mut World| {
            if let Err(error) = chainfall_core::check_hashable(world) {
                world.resource_mut::<Notices>().push(Notice::new("notice-broken-mod").arg("why", error));
            }
        });
    });
}

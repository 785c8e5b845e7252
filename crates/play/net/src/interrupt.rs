use bevy_app::AppExit;
use bevy_ecs::prelude::*;

/// Whether a world whose schedules are not running has been asked to exit. Ctrl+C does that, if any
/// app of this process has Bevy's `TerminalCtrlCHandlerPlugin`.
pub(crate) fn is_interrupted(world: &mut World) -> bool {
    world.init_resource::<Messages<AppExit>>();
    #[cfg(any(unix, windows))]
    if world.resource::<Messages<AppExit>>().is_empty() {
        _ = world.run_system_cached(bevy_app::TerminalCtrlCHandlerPlugin::exit_on_flag);
    }
    !world.resource::<Messages<AppExit>>().is_empty()
}

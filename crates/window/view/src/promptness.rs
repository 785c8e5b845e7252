//! Keeping a real window's frames even, and its input fresh.

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, view::prepare_windows},
};
use chainfall_driver::CadencePlugin;
use chainfall_store::Saves;

pub(crate) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    // Bevy waits for a free image in mid-frame, while the keys that it has read grow stale. Taking the
    // next image as a frame ends puts that wait before the keys are read. A browser paces frames itself.
    if cfg!(not(target_family = "wasm")) {
        let take_next_image = |world: &mut World| _ = world.run_system_cached(prepare_windows);
        renderer.add_systems(Render, take_next_image.in_set(RenderSystems::PostCleanup));
    }
    app.add_plugins(CadencePlugin).insert_resource(Saves::in_background());
}

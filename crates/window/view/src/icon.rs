//! The window's icon, which Bevy has no setting for.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use chainfall_art::{Skin, Tile};
use chainfall_rules::puyo::Colour;
use winit::window::Icon;

const SIZE: u32 = 64;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<WindowCreated>().add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// winit's windows live on the main thread.
fn set_icon(_: NonSendMarker) {
    let picture = Tile::Puyo(Colour::Green).paint(SIZE, &Skin::default());
    let icon = Icon::from_rgba(picture.rgba().into(), SIZE, SIZE).ok();
    WINIT_WINDOWS
        .with_borrow(|winit| winit.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}

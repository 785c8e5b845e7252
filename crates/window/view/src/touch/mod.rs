//! What is on screen for fingers, and telling the controls where it all is.

mod buttons;
mod hints;

use bevy::prelude::*;
use chainfall_controls::{TouchControls, TouchSurface};
use chainfall_core::Boards;
use chainfall_ui::OpenMenu;

use crate::{
    BoardPlace, Chrome, ReservedEdges, VideoSettings, ViewSystems,
    layout::{Arrangement, FIELD, Screen},
};

pub(crate) fn plugin(app: &mut App) {
    let wants_hints = |chrome: Res<Chrome>, settings: Res<VideoSettings>| chrome.keys && settings.show_keys;
    let draw = (buttons::draw_pause, buttons::draw_buttons, hints::draw_hints.run_if(wants_hints)).chain();
    app.init_resource::<TouchControls>()
        .init_resource::<TouchSurface>()
        .add_systems(RunFixedMainLoop, make_room.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop))
        .add_systems(
            Update,
            (describe_surface, draw.run_if(|menu: OpenMenu| !menu.is_open()))
                .chain()
                .in_set(ViewSystems::Boards),
        );
}

/// Before `Update`, in which screens put their own panels inside these edges.
fn make_room(controls: Res<TouchControls>, mut edges: ResMut<ReservedEdges>) {
    edges.reserve_for_buttons(controls.buttons.as_ref());
}

fn describe_surface(
    (screen, edges, arrangement): (Res<Screen>, Res<ReservedEdges>, Res<Arrangement>),
    (controls, seats): (Res<TouchControls>, Res<Boards>),
    places: Query<&BoardPlace>,
    mut surface: ResMut<TouchSurface>,
) {
    let place = |seat: usize| places.get(*seats.get(seat)?).ok();
    let Some(main) = place(arrangement.main_seat()) else { return };
    let own = controls.seat.and_then(place).unwrap_or(main);
    surface.area = screen.to_window(edges.room(*screen));
    surface.middle = own.origin.x / screen.scale + FIELD.x / 2.0 * own.unit();
    surface.column = own.cell_size() * own.unit();
    surface.pause = arrangement.pause(main).map(|area| screen.to_window(area));
}

//! From the shown menu to UI nodes.

mod fit;
mod footer;
mod frame;
mod groups;
mod header;
mod row;
mod scroll;
mod sync;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<sync::Drawn>();
}

pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        sync::draw_shown_menu,
        sync::slide_in,
        fit::shrink_pictures,
        scroll::scroll_panes,
        scroll::follow_focus,
        scroll::place_thumbs,
    )
        .chain()
}

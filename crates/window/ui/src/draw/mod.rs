//! From the shown menu to UI nodes.

mod footer;
mod frame;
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
    (sync::draw_shown_menu, sync::slide_in, scroll::scroll_list, scroll::place_thumb).chain()
}

//! The fields and their pieces, drawn from the boards' components.

mod frame;
mod mino;
mod pair;
mod previews;
mod puyo;
mod squash;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
pub(crate) use puyo::BURST;

use crate::{ViewSystems, keep_on_boards};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((keep_on_boards::<pair::Pose>, keep_on_boards::<squash::LastLock>))
        .add_systems(Update, (pair::follow_pairs, squash::note_locks).in_set(ViewSystems::Animate));
}

/// In the order of drawing.
pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        (frame::draw_frames, frame::draw_danger, frame::mark_losing_cells).chain(),
        (puyo::draw_puyos, pair::draw_pairs).chain(),
        (mino::draw_stacks, mino::draw_pieces).chain(),
        (previews::draw_next_pairs, previews::draw_next_pieces, previews::draw_held_pieces).chain(),
    )
        .chain()
}

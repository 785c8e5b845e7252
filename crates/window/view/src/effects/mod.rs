//! What moves for show. Effects keep their own time and state, and the simulation never reads them.

mod attacks;
mod clears;
mod cues;
mod drops;
mod finale;
mod glide;
mod particles;
mod shake;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
pub(crate) use clears::link_colour;
pub(crate) use finale::{Fate, Finale};

use crate::{ViewSystems, keep_on_boards};

pub(crate) fn plugin(app: &mut App) {
    let start = (drops::mark_drops, clears::mark_clears, attacks::launch_attacks, shake::jolt_boards);
    let advance = (
        attacks::fly_attacks,
        finale::follow_results,
        finale::dim_the_fallen,
        glide::glide_boards,
        particles::move_particles,
        shake::settle_boards,
    );
    app.add_plugins((
        keep_on_boards::<cues::Cues>,
        keep_on_boards::<particles::Particles>,
        keep_on_boards::<attacks::Shots>,
        keep_on_boards::<shake::Spring>,
        keep_on_boards::<Finale>,
    ))
    .add_systems(
        Update,
        (cues::gather_cues, advance.chain(), start.chain()).chain().in_set(ViewSystems::Animate),
    );
}

/// In the order of drawing.
pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (particles::draw_particles, attacks::draw_attacks).chain()
}

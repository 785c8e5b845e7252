//! The solo modes: Endless, Marathon, Sprint and Score Attack.
//!
//! Each is a [`Mode`](chainfall_core::Mode) in the catalog and a system or two in
//! [`TickSystems::Mode`], just as a mod's would be. None keeps
//! state of its own: all follows from the clock and the board's tally.

mod endless;
mod marathon;
mod progress;
mod score_attack;
mod sprint;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use chainfall_core::{CatalogAppExt, TickSystems, mode_is};

/// Offers the solo modes in the menus and as `--mode`. It needs no window.
pub struct ModesPlugin;

impl Plugin for ModesPlugin {
    fn build(&self, app: &mut App) {
        app.add_mode(endless::mode())
            .add_mode(marathon::mode())
            .add_mode(sprint::mode())
            .add_mode(score_attack::mode());
        let systems = (
            endless::speed_up.run_if(mode_is(endless::NAME)),
            marathon::climb_levels.run_if(mode_is(marathon::NAME)),
            sprint::count_lines.run_if(mode_is(sprint::NAME)),
            score_attack::count_down.run_if(mode_is(score_attack::NAME)),
        );
        // Only one runs in a round, but the schedule cannot know that their order is moot.
        app.add_systems(FixedUpdate, systems.chain().in_set(TickSystems::Mode));
    }
}

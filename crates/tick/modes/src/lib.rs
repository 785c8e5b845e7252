//! The solo modes: Endless, Marathon, Sprint, Score Attack, Dig, Survival and the finesse trainer.
//!
//! Each is a [`Mode`](chainfall_core::Mode) in the catalog and a system or two in
//! [`TickSystems::Mode`], just as a mod's would be.

mod dig;
mod endless;
mod finesse;
mod garbage;
mod marathon;
mod progress;
mod score_attack;
mod sprint;
mod survival;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use chainfall_core::{CatalogAppExt, SnapshotAppExt, StartRound, TickSystems, mode_is};

/// Offers the solo modes in the menus and as `--mode`. It needs no window.
pub struct ModesPlugin;

impl Plugin for ModesPlugin {
    fn build(&self, app: &mut App) {
        let modes = [endless::mode(), marathon::mode()].into_iter().chain(sprint::modes());
        let modes = modes.chain([score_attack::mode()]).chain(dig::modes());
        for mode in modes.chain([survival::mode(), finesse::mode()]) {
            app.add_mode(mode);
        }
        let set_out = (
            garbage::begin.run_if(dig::is_on.or_else(mode_is(survival::NAME))),
            dig::refill.run_if(dig::is_on),
            finesse::begin.run_if(mode_is(finesse::NAME)),
        );
        let systems = (
            endless::speed_up.run_if(mode_is(endless::NAME)),
            marathon::climb_levels.run_if(mode_is(marathon::NAME)),
            sprint::count_lines,
            score_attack::count_down.run_if(mode_is(score_attack::NAME)),
            (dig::refill, dig::count_lines).chain().run_if(dig::is_on),
            survival::raise_floor.run_if(mode_is(survival::NAME)),
            (finesse::take_back_faults, finesse::count_lines).chain().run_if(mode_is(finesse::NAME)),
        );
        // Only one runs in a round, but the schedule cannot know that their order is moot.
        app.snapshot_component::<garbage::Floor>("modes.floor")
            .snapshot_component::<finesse::BeforeLock>("modes.before_lock")
            .add_systems(StartRound, set_out.chain())
            .add_systems(FixedUpdate, systems.chain().in_set(TickSystems::Mode));
    }
}

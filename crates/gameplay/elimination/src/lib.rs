//! The elimination plugin: groups pop and chain, and full lines clear.

mod mino;
mod puyo;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use chainfall_core::TickSystems;

/// Every system of [`EliminationPlugin`]. Give the set a run condition to disable or replace the plugin.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EliminationSystems;

/// Takes a board from a settled field, through whatever clears, to receiving attacks.
pub struct EliminationPlugin;

impl Plugin for EliminationPlugin {
    fn build(&self, app: &mut App) {
        // Lines are removed after they are found, so that rules with no clear delay have none.
        let find = (puyo::pop_groups, mino::find_lines, mino::remove_lines).chain();
        let systems = (puyo::remove_popped.in_set(TickSystems::Clear), find.in_set(TickSystems::Eliminate));
        app.add_systems(FixedUpdate, systems.in_set(EliminationSystems));
    }
}

//! The gravity plugin: pieces spawn, move, turn, hold, fall, drop and lock, and loose puyos fall.

mod mino;
mod mover;
mod puyo;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use chainfall_core::TickSystems;

/// Every system of [`GravityPlugin`]. Give the set a run condition to disable or replace the plugin.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GravitySystems;

/// Takes a board from waiting for a piece to a field that is settling.
pub struct GravityPlugin;

impl Plugin for GravityPlugin {
    fn build(&self, app: &mut App) {
        let spawn = (puyo::spawn_pairs, mino::spawn_pieces).chain().in_set(TickSystems::Spawn);
        // Loose puyos last, so that the halves of a pair start to fall in the tick of its lock.
        let movement = (mino::hold_pieces, mino::move_pieces, puyo::move_pairs, puyo::drop_loose_puyos);
        app.add_systems(
            FixedUpdate,
            (spawn, movement.chain().in_set(TickSystems::Move)).in_set(GravitySystems),
        );
    }
}

//! The replay browser and viewer.

mod actions;

pub use actions::{ReplayAction, TheatreAppExt};
use bevy::prelude::*;
use chainfall_replay::{Library, Playback, Replay};

/// The replay browser and viewer.
pub struct TheatrePlugin;

impl Plugin for TheatrePlugin {
    fn build(&self, _app: &mut App) {}
}

/// Opens the viewer on the replay of this name in the [`Library`].
pub fn watch(world: &mut World, name: &str) {
    let path = world.resource::<Library>().path(name);
    _ = Replay::read(&path).and_then(|replay| Playback::begin(world, replay));
}

/// Opens the viewer on a replay.
pub fn show(world: &mut World, replay: Replay) {
    _ = Playback::begin(world, replay);
}

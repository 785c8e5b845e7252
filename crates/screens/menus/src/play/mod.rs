//! Around a game: starting it, pausing it, skipping its end, and going again.

mod harder;
mod pause;
mod rematch;
mod skip;
mod trial;

use bevy::prelude::*;
pub(crate) use pause::{read_hotkeys, with_hotkeys};
pub use rematch::StartGame;
pub(crate) use rematch::{Again, NextGame, leave};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((harder::plugin, pause::plugin, rematch::plugin, skip::plugin, trial::plugin));
}

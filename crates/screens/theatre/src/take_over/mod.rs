//! Playing on from a tick of a replay.

mod attempt;
mod choice;
mod countdown;

pub use attempt::play_on;
use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((attempt::plugin, choice::plugin, countdown::plugin));
}

//! Around a game: starting it, pausing it, and going again.

mod pause;
mod rematch;

use bevy::prelude::*;
pub(crate) use pause::with_hotkeys;
pub use rematch::StartGame;
pub(crate) use rematch::{NextGame, leave};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((pause::plugin, rematch::plugin));
}

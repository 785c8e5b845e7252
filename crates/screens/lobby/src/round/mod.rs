//! The screens of a round: the game itself, its menu and its results.

mod menu;
mod results;
mod status;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, results::plugin, status::plugin));
}

//! Local Network: rooms over direct UDP, which a browser does not have.

mod forms;
mod opening;
mod whereabouts;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((forms::plugin, opening::plugin, whereabouts::plugin));
}

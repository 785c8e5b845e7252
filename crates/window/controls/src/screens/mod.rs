//! The pages of the settings menu.

mod handling;
mod rebind;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((rebind::plugin, handling::plugin));
}

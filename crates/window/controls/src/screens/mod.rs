//! The pages of the settings menu.

mod handling;
mod rebind;
mod touch;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((rebind::plugin, handling::plugin, touch::plugin));
}

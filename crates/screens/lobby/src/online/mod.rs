//! The Online menu, and the ways into a room on a server.

mod directory;
mod home;
mod invited;
mod offer;
mod public;
mod server;

use bevy::prelude::*;
pub(crate) use offer::offer_watching;
pub(crate) use server::known_server;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((directory::plugin, server::plugin)).add_plugins((
        home::plugin,
        invited::plugin,
        offer::plugin,
        public::plugin,
    ));
}

//! Which server the menus use, and going into a room there.

use bevy::prelude::*;
use chainfall_net::{Relay, Room};
use chainfall_platform::IN_BROWSER;
use chainfall_relay::{RoomLink, Server};
use chainfall_ui::{act, prelude::*};

use crate::{
    OnlinePreferences,
    entrance::{Doorway, Purpose},
    form::cut,
};

const LONGEST_ADDRESS: usize = 512;

pub(super) fn plugin(app: &mut App) {
    if !IN_BROWSER {
        app.add_systems(Update, remember_server.before(MenuSystems));
    }
}

/// The one that the page came from, or on the desktop the one in the settings.
pub(crate) fn known_server(preferences: &OnlinePreferences) -> Option<Server> {
    if IN_BROWSER { Server::of_page() } else { preferences.server.parse().ok() }
}

pub(super) fn create_item(preferences: &OnlinePreferences) -> Item {
    let create = |mut doorway: Doorway| {
        if let Some(server) = known_server(&doorway.preferences) {
            doorway.host(Relay::open(&server, None), "");
        }
    };
    Item::button("lobby-create", act::run(create))
        .enabled(known_server(preferences).is_some())
        .help("lobby-create-help")
}

pub(super) fn join(doorway: &mut Doorway, link: &RoomLink, purpose: Purpose) {
    doorway.join(Relay::enter(link), vec![Relay::HOST], purpose, "");
}

/// A field adds what is pasted to its end, but nobody means to join two addresses together.
pub(super) fn edit_address(text: &mut String, edited: &str) {
    let added = edited.strip_prefix(text.as_str());
    let pasted = added.filter(|added| added.contains("://") || added.parse::<RoomLink>().is_ok());
    *text = cut(pasted.unwrap_or(edited), LONGEST_ADDRESS);
}

/// Not until a room has let the player in, so that a mistyped link does not replace a good server.
fn remember_server(room: If<Res<Room>>, mut preferences: ResMut<OnlinePreferences>) {
    if room.lobby().is_some()
        && !room.is_playing()
        && let Some(server) = room.link().map(|link| link.server.to_string())
        && preferences.server != server
    {
        preferences.server = server;
    }
}

//! The list of public rooms.

use bevy::prelude::*;
use chainfall_core::Catalog;
use chainfall_relay::{PublicRoom, RELEASE, Server};
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{
    directory::Directory,
    offer::Offer,
    server::{create_item, known_server},
};
use crate::{
    OnlinePreferences,
    form::{Setback, move_on, warning},
    words::{self, tidy},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::PublicRooms, describe_list);
}

fn describe_list(
    (directory, preferences, setback): (Res<Directory>, Res<OnlinePreferences>, Res<Setback>),
    (catalog, locale): (Res<Catalog>, Res<Locale>),
) -> Menu {
    let menu = Menu::new("lobby-public-rooms").width(860.0).on_back(move_on(Go::BACK));
    let Some(server) = known_server(&preferences) else { return menu.item(setback.or("lobby-no-server")) };
    match &directory.rooms {
        None => menu.item(setback.or("lobby-connecting")),
        Some(Err(fault)) => menu.item(warning(words::fault(fault))),
        Some(Ok(rooms)) => {
            let count = Phrase::new("lobby-room-count").arg("rooms", rooms.len());
            menu.item(setback.or(count.arg("server", server.to_string())))
                .items(rooms.iter().map(|room| room_row(room, &server, &catalog, &locale)))
                .items(rooms.is_empty().then(|| create_item(&preferences)))
        }
    }
}

/// Every text of a listing is a stranger's.
fn room_row(
    PublicRoom { room, listing }: &PublicRoom,
    server: &Server,
    catalog: &Catalog,
    locale: &Locale,
) -> Item {
    let (host, is_full) = (tidy(&listing.host), listing.players >= listing.seats);
    let title = Phrase::new("lobby-room-of-host").arg("name", host.as_str());
    let offer = Offer { link: server.link(room), title, is_full };
    let row = Item::button(Phrase::literal(host), act::queue(offer));
    if listing.release != RELEASE {
        let release = tidy(&listing.release);
        return row
            .enabled(false)
            .value(Phrase::new("lobby-other-release").arg("release", release.as_str()))
            .help(Phrase::new("lobby-release").arg("host", release).arg("guest", RELEASE));
    }
    let mode = match catalog.mode(&listing.mode) {
        Ok(mode) => locale.named("mode", mode.name),
        Err(_) => Phrase::literal(tidy(&listing.mode)),
    };
    let state = match (listing.playing, is_full) {
        (true, _) => "lobby-state-playing",
        (_, true) => "lobby-state-full",
        _ => "lobby-state-open",
    };
    let summary = Phrase::new("lobby-listing").arg("mode", mode).arg("state", Phrase::new(state));
    row.value(summary.arg("players", listing.players).arg("seats", listing.seats)).help(if is_full {
        "lobby-watch-instead"
    } else {
        "lobby-listing-help"
    })
}

//! The Online menu.

use bevy::prelude::*;
use chainfall_platform::IN_BROWSER;
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{
    directory::Directory,
    server::{create_item, edit_address, known_server},
};
use crate::{
    OnlinePreferences,
    form::{Setback, link, move_on, name_field, warning},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Online, describe_online);
    app.add_entry(Place::Title, 30, link("lobby-online", Screen::Online));
}

fn describe_online(
    preferences: Res<OnlinePreferences>,
    setback: Res<Setback>,
    directory: Res<Directory>,
) -> Menu {
    let has_server = known_server(&preferences).is_some();
    let note = match &directory.rooms {
        _ if setback.0.is_some() => setback.0.clone().map(warning),
        Some(Err(fault)) if IN_BROWSER => Some(warning(words::fault(fault))),
        _ if has_server => None,
        _ if IN_BROWSER => Some(warning("lobby-page-has-no-server".into())),
        _ if preferences.server.trim().is_empty() => Some(Item::paragraph("lobby-no-server")),
        _ => Some(Item::paragraph("lobby-bad-server")),
    };
    let desktop_only = [server_field(&preferences), link("lobby-local", Screen::LocalNetwork)];
    Menu::new("lobby-online")
        .width(760.0)
        .compact()
        .item(create_item(&preferences))
        .item(link("lobby-join-link", Screen::JoinByLink))
        .item(link("lobby-public-rooms", Screen::PublicRooms).enabled(has_server))
        .item(link("ladder-quick", Screen::QuickMatch).enabled(has_server))
        .item(link("ladder-boards", Screen::Leaderboards).enabled(has_server))
        .item(name_field(&preferences, "lobby-name-none"))
        .items(desktop_only.into_iter().filter(|_| !IN_BROWSER))
        .items(note)
        .focus_first((!has_server).into())
        .on_back(move_on(Go::BACK))
}

fn server_field(preferences: &OnlinePreferences) -> Item {
    let set =
        |In(text): In<String>, mut preferences: ResMut<OnlinePreferences>, mut setback: ResMut<Setback>| {
            edit_address(&mut preferences.server, &text);
            setback.0 = None;
        };
    Item::field("lobby-server", &preferences.server, act::run_with(set))
        .value("lobby-server-example")
        .help("lobby-server-help")
}

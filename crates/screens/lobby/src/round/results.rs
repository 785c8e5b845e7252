//! The ways on from a round, and the screen for one that came to nothing.

use bevy::prelude::*;
use chainfall_driver::close_game;
use chainfall_net::{Lobby, Room, Verdict};
use chainfall_ui::{Go, MenuRoom, Screen, act, prelude::*};

use crate::{
    entrance::leave,
    form::warning,
    ladder::{self, Bout},
    room::{go_on_item, ready_item, say_item},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::NoResult, describe_no_result)
        .add_entry_system(Place::OnlineResults, 5, |room: Res<Room>| ladder::ruling_item(&room))
        .add_entry_system(Place::OnlineResults, 10, |room: Res<Room>, bout: Res<Bout>| {
            play_on_item(&room, &bout)
        })
        .add_entry_system(Place::OnlineResults, 20, |room: Res<Room>| go_on_item(&room))
        .add_entry_system(Place::OnlineResults, 30, |room: Res<Room>| room.problem().is_none().then(say_item))
        .add_entry_system(Place::OnlineResults, 90, |room: Res<Room>| lobby_item(&room))
        .add_entry_system(Place::OnlineResults, 100, |room: Res<Room>| Some(leave_item(&room)))
        .add_entry_system(Place::OnlineResults, 110, footnote)
        .add_systems(Update, explain_void_round.before(MenuSystems));
}

/// Otherwise the rows' help says what the next round is waiting for, but a finger does not hover.
fn footnote(room: Res<Room>, space: Res<MenuRoom>) -> Option<Item> {
    match (room.is_reconnecting() || room.problem().is_some()) && ladder::ruling(&room).is_none() {
        true => Some(warning(words::holdup(&room))),
        false => (space.suits_fingers() && !room.is_rated()).then(|| Item::paragraph(words::holdup(&room))),
    }
}

fn explain_void_round(mut commands: Commands, room: If<Res<Room>>, screens: Res<Screens>) {
    let is_void = room.verdict().is_some_and(|verdict| !matches!(verdict, Verdict::Decided(_)));
    if is_void && (screens.is_on(Screen::OnlineGame) || screens.is_on(Screen::OnlineMenu)) {
        commands.queue(Go::out_of(Screen::OnlineMenu));
        commands.queue(Go::to(Screen::NoResult));
    }
}

fn describe_no_result(room: Res<Room>, bout: Res<Bout>) -> Menu {
    let menu = Menu::new("lobby-no-result").dim().deaf_for(0.5).on_back(act::run(back_to_lobby));
    let menu = match room.verdict() {
        Some(Verdict::Desync(desync)) => menu.width(900.0).items(words::desync(desync).map(Item::paragraph)),
        _ => menu
            .item(Item::paragraph(if room.is_rated() { "ladder-unseen" } else { "lobby-unseen" }))
            .items(room.problem().map(words::problem).map(Item::paragraph)),
    };
    menu.items(play_on_item(&room, &bout))
        .items(go_on_item(&room))
        .items(lobby_item(&room))
        .item(leave_item(&room))
}

fn play_on_item(room: &Room, bout: &Bout) -> Option<Item> {
    if room.is_rated() {
        return bout.onward_item(room);
    }
    let lobby = room.lobby().filter(|lobby| lobby.players.len() > 1 && room.problem().is_none());
    let label = |lobby: &Lobby| if lobby.is_decided() { "results-rematch" } else { "results-next-round" };
    room.seat().and(lobby).map(|lobby| ready_item(room, label(lobby)))
}

fn lobby_item(room: &Room) -> Option<Item> {
    (room.problem().is_none() && !room.is_rated())
        .then(|| Item::button("lobby-back", act::run(back_to_lobby)).help(words::holdup(room)))
}

fn leave_item(room: &Room) -> Item {
    if room.is_rated() {
        return ladder::leave_item(room);
    }
    Item::button("lobby-leave", act::run(leave)).help(words::holdup(room))
}

fn back_to_lobby(mut commands: Commands) {
    commands.queue(close_game);
    commands.queue(Go::out_of(Screen::OnlineGame));
}

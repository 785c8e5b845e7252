//! The host's way of removing someone.

use bevy::prelude::*;
use chainfall_net::{Lobby, Name, Room};
use chainfall_ui::{Go, Screen, act, prelude::*};

/// As a resource, the one whom the question is about.
#[derive(Resource, Clone, Copy, PartialEq)]
enum Guest {
    Player(usize),
    Spectator(usize),
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Guests, describe_guests).add_screen(Screen::RemoveGuest, describe_question);
}

pub(super) fn link(room: &Room) -> Option<Item> {
    let link = Item::link("lobby-remove-someone", Screen::Guests).help("lobby-remove-someone-help");
    room.is_host().then(|| link.enabled(guests(room).next().is_some()))
}

fn guests(room: &Room) -> impl Iterator<Item = (Guest, &Name)> {
    room.lobby().into_iter().flat_map(|Lobby { players, spectators, .. }| {
        let players =
            players.iter().enumerate().skip(1).map(|(seat, it)| (Guest::Player(seat), &it.profile.name));
        players.chain(spectators.iter().enumerate().map(|(index, name)| (Guest::Spectator(index), name)))
    })
}

fn describe_guests(room: Res<Room>) -> Menu {
    let row = |(guest, name): (Guest, &Name)| {
        let ask = move |mut commands: Commands| {
            commands.insert_resource(guest);
            commands.queue(Go::to(Screen::RemoveGuest));
        };
        Item::button(Phrase::literal(name), act::run(ask)).value(match guest {
            Guest::Player(seat) => Phrase::new("lobby-seat").arg("seat", seat + 1),
            Guest::Spectator(_) => "lobby-role-spectator".into(),
        })
    };
    Menu::new("lobby-remove-someone")
        .width(560.0)
        .items(guests(&room).map(row))
        .items(guests(&room).next().is_none().then(|| Item::paragraph("lobby-nobody-else")))
}

fn describe_question(room: Res<Room>, chosen: Res<Guest>) -> Menu {
    let name = guests(&room).find(|(guest, _)| *guest == *chosen).map(|(_, name)| name.to_string());
    Menu::new(Phrase::new("lobby-remove-question").arg("name", name.unwrap_or_default()))
        .width(560.0)
        .item(Item::paragraph("lobby-remove-note"))
        .item(Item::button("lobby-cancel", act::queue(Go::BACK)))
        .item(Item::button("lobby-remove", act::run(remove)))
}

fn remove(mut commands: Commands, mut room: ResMut<Room>, chosen: Res<Guest>) {
    match *chosen {
        Guest::Player(seat) => room.remove_player(seat),
        Guest::Spectator(index) => room.remove_spectator(index),
    }
    commands.queue(Go::out_of(Screen::Guests));
}

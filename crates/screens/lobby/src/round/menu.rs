//! The menu over an online game, which goes on under it.

use bevy::prelude::*;
use chainfall_net::Room;
use chainfall_ui::{Go, Screen, act, prelude::*};

use crate::{entrance::leave, words::is_party};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::OnlineGame, Menu::blank).add_screen(Screen::OnlineMenu, describe_menu);
}

fn describe_menu(room: Res<Room>) -> Menu {
    let plays = room.seat().is_some() && !room.is_out();
    let (way_out, help) = match room.seat() {
        _ if room.is_rated() => ("ladder-forfeit", "ladder-forfeit-help"),
        Some(0) if is_party(&room) => ("lobby-close", "lobby-close-help"),
        _ if plays => ("lobby-leave", "lobby-leave-help"),
        Some(_) => ("lobby-leave", "lobby-leave-out-help"),
        None => ("lobby-leave", "lobby-no-pause-help"),
    };
    Menu::new("lobby-no-pause")
        .width(460.0)
        .item(Item::button("menus-resume", act::queue(Go::BACK)).help("lobby-no-pause-help"))
        .items(plays.then(|| Item::button("lobby-resign", act::run(resign)).help("lobby-resign-help")))
        .item(Item::button(way_out, act::run(leave)).help(help))
}

fn resign(mut commands: Commands, mut room: ResMut<Room>) {
    room.resign();
    commands.queue(Go::BACK);
}

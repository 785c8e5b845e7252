//! The menu over an online game, which goes on under it.

use bevy::prelude::*;
use chainfall_net::Room;
use chainfall_ui::{Go, Screen, act, prelude::*};

use crate::entrance::leave;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::OnlineGame, Menu::blank).add_screen(Screen::OnlineMenu, describe_menu);
}

fn describe_menu(room: Res<Room>) -> Menu {
    let plays = room.seat().is_some();
    let leave_help = if plays { "lobby-leave-help" } else { "lobby-no-pause-help" };
    Menu::new("lobby-no-pause")
        .width(460.0)
        .item(Item::button("menus-resume", act::queue(Go::BACK)).help("lobby-no-pause-help"))
        .items(plays.then(|| Item::button("lobby-resign", act::run(resign)).help("lobby-resign-help")))
        .item(Item::button("lobby-leave", act::run(leave)).help(leave_help))
}

fn resign(mut commands: Commands, mut room: ResMut<Room>) {
    room.resign();
    commands.queue(Go::BACK);
}

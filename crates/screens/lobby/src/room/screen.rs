use bevy::prelude::*;
use chainfall_net::Room;
use chainfall_ui::{ScreenId, prelude::*};

use super::{Whereabouts, card, rules, seat, terms};
use crate::{entrance::leave, words};

pub(crate) const SCREEN: ScreenId = "online-room";
/// Covers the lobby until the host has let this machine in.
pub(crate) const CALLING: ScreenId = "online-calling";

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Whereabouts>()
        .add_screen(SCREEN, describe_room)
        .add_screen(CALLING, describe_calling)
        .add_plugins((rules::plugin, terms::plugin))
        .add_systems(Update, (seat::fit_style, close_calling).before(MenuSystems));
}

fn describe_room(world: &World) -> Menu {
    let inside = world.get_resource::<Room>().and_then(|room| Some((room, room.lobby()?, room.terms()?)));
    let Some((room, lobby, setup)) = inside else { return Menu::blank() };
    let leave_item = Item::button(if room.seat() == Some(0) { "lobby-close" } else { "lobby-leave" }, leave);
    let menu = Menu::new("lobby-title").compact().aside(card::picture(room, lobby, world.resource()));
    let menu = match room.seat() {
        Some(_) => menu.item(seat::ready_item(room, "lobby-ready")).items(seat::rows(world, room, setup)),
        None => menu.item(Item::paragraph(words::holdup(room))),
    };
    menu.items(terms::rows(world, room, lobby, setup))
        .items(rules::link(world))
        .item(leave_item)
        .on_back(back)
}

fn close_calling(room: If<Res<Room>>, mut screens: ResMut<Screens>) {
    if room.lobby().is_some() && screens.contains(CALLING) {
        screens.close(CALLING);
    }
}

fn describe_calling(room: Res<Room>) -> Menu {
    Menu::new("lobby-join")
        .item(Item::paragraph(if room.is_queued() { "lobby-queued" } else { "lobby-calling" }))
        .item(Item::button("lobby-cancel", leave))
        .on_back(leave)
}

/// One stray Back should not close a room with someone else in it: it only goes to the way out.
fn back(world: &mut World) {
    let mut room = world.resource_mut::<Room>();
    if room.is_ready() {
        room.set_ready(false);
    } else if room.seat().is_some() && room.lobby().is_some_and(|lobby| lobby.players.len() > 1) {
        world.resource_mut::<Screens>().set_focus(usize::MAX);
    } else {
        leave(world);
    }
}

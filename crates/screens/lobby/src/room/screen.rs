use bevy::prelude::*;
use chainfall_core::Catalog;
use chainfall_driver::close_game;
use chainfall_net::Room;
use chainfall_store::{RuleSets, find_rule_sets};
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{
    Whereabouts, card, guests, invitation, party,
    rules::{self, Changes},
    seat,
    talk::{self, Speech},
    terms,
};
use crate::{
    OnlinePreferences,
    entrance::{is_relayed, leave},
    ladder::{Bout, Search},
    words,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Whereabouts>()
        .init_resource::<RuleSets>()
        .add_screen(Screen::Room, describe_room)
        .add_screen(Screen::Calling, describe_calling)
        .on_open(Screen::Room, find_rule_sets)
        .add_plugins((guests::plugin, rules::plugin, talk::plugin))
        .add_systems(Update, (seat::fit_style, close_calling).before(MenuSystems));
}

fn describe_room(
    room: Option<Res<Room>>,
    (catalog, rule_sets, locale): (Res<Catalog>, Res<RuleSets>, Res<Locale>),
    (whereabouts, changes, speech): (Res<Whereabouts>, Res<Changes>, Res<Speech>),
    (preferences, bout): (Res<OnlinePreferences>, Res<Bout>),
) -> Menu {
    let inside = room.as_deref().and_then(|room| Some((room, room.lobby()?, room.terms()?)));
    let Some((room, lobby, setup)) = inside else { return Menu::blank() };
    let cards = card::picture(room, lobby, setup, &whereabouts, &speech);
    if room.is_rated() {
        let between = room.problem().is_none().then(talk::say_item).into_iter().chain(rules::link(&changes));
        return bout.lobby(room, between).aside(cards);
    }
    let way_out = if room.is_host() { "lobby-close" } else { "lobby-leave" };
    let mut menu = Menu::new("lobby-title").compact().aside(cards);
    let copies = invitation::copy_items(room);
    if is_relayed(room) {
        // Once the link has brought someone, Ready matters more. A guest's first lobby may not list it yet.
        let has_company = !room.is_host() || lobby.players.len() > 1;
        menu = menu.banner(invitation::banner(room)).focus_first(if has_company { copies.len() } else { 0 });
    }
    let ready = match room.seat() {
        Some(_) => seat::ready_item(room, "lobby-ready"),
        None => Item::paragraph(words::holdup(room)),
    };
    menu.items(copies)
        .items([ready, talk::say_item()])
        .items(invitation::public_item(room))
        .item(seat::name_row(room, &preferences))
        .items(room.seat().into_iter().flat_map(|_| seat::rows(room, setup, &catalog, &locale)))
        .items(party::rows(room, lobby, setup, &catalog, &locale))
        .items(terms::rows(room, lobby, setup, &catalog, &rule_sets, &locale))
        .items(rules::link(&changes))
        .items(guests::link(room))
        .item(Item::button(way_out, act::run(leave)))
        .on_back(act::run(back))
}

fn close_calling(mut commands: Commands, room: If<Res<Room>>, screens: Res<Screens>) {
    if room.lobby().is_some() && screens.contains(Screen::Calling) {
        // Whoever waits for a rated match may be playing a CPU.
        if room.is_rated() && !room.is_playing() {
            commands.queue(close_game);
        }
        commands.queue(Go::out_of(Screen::Calling));
    }
}

fn describe_calling(room: Res<Room>, search: Res<Search>) -> Menu {
    if room.is_rated() {
        return search.menu(&room);
    }
    let progress = match room.link() {
        _ if room.is_reconnecting() => "lobby-reconnecting",
        _ if room.is_queued() => "lobby-queued",
        None if is_relayed(&room) => "lobby-connecting",
        _ => "lobby-calling",
    };
    Menu::new("lobby-joining")
        .item(Item::paragraph(progress))
        .item(Item::button("lobby-cancel", act::run(leave)))
        .on_back(act::run(leave))
}

/// One stray Back should not close a room with someone else in it: it only goes to the way out.
fn back(mut commands: Commands, mut room: ResMut<Room>) {
    if room.is_ready() {
        room.set_ready(false);
    } else if room.seat().is_some() && room.lobby().is_some_and(|lobby| lobby.players.len() > 1) {
        commands.queue(Go::TO_LAST_ITEM);
    } else {
        leave(commands);
    }
}

//! Getting into a room, and out of it again.

use std::{
    net::SocketAddr,
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use chainfall_core::{Catalog, MatchRequest, Mode};
use chainfall_driver::Game;
use chainfall_net::{Address, Hosting, Joining, Problem, Room, Udp, leave_room};
use chainfall_seats::{Occupant, SeatSpec};
use chainfall_ui::prelude::*;

use crate::{
    OnlinePreferences,
    forms::{self, Form},
    room, words,
};

/// Sockets that are being opened on another thread, since looking up a name can take seconds.
#[derive(Resource)]
pub(crate) struct Opening {
    purpose: Purpose,
    thread: JoinHandle<Result<(Udp, Vec<SocketAddr>), Problem>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Host,
    Play,
    Watch,
}

pub(crate) fn plugin(app: &mut App) {
    let systems = (finish_opening, show_news, leave_closed_room);
    app.add_systems(Update, systems.chain().before(MenuSystems));
}

/// Shows the lobby of a room that was opened elsewhere, as on the command line. Leaving it leads to
/// the Host or the Join screen.
pub fn enter_room(world: &mut World, room: Room) {
    let form = if room.seat() == Some(0) { forms::HOST } else { forms::JOIN };
    let is_inside = room.lobby().is_some();
    world.insert_resource(room::Whereabouts::of(&room));
    world.insert_resource(room);
    let mut screens = world.resource_mut::<Screens>();
    if !screens.contains(form) {
        screens.push(form);
    }
    screens.push(room::SCREEN);
    if !is_inside {
        screens.push(room::CALLING);
    }
}

pub(crate) fn leave(world: &mut World) {
    leave_room(world);
    world.resource_mut::<Screens>().close(room::SCREEN);
}

pub(crate) fn open(world: &mut World, purpose: Purpose) {
    let preferences = world.resource::<OnlinePreferences>();
    let text = if purpose == Purpose::Host { &preferences.listen } else { &preferences.address }.clone();
    let thread = thread::spawn(move || {
        let address: Address = text.parse()?;
        if purpose == Purpose::Host {
            return Ok((Udp::listen(&address)?, Vec::new()));
        }
        let host = address.resolve()?;
        Ok((Udp::toward(&host)?, host))
    });
    world.resource_mut::<Form>().error = None;
    world.insert_resource(Opening { purpose, thread });
}

fn finish_opening(world: &mut World) {
    if !world.get_resource::<Opening>().is_some_and(|opening| opening.thread.is_finished()) {
        return;
    }
    let Some(Opening { purpose, thread }) = world.remove_resource() else { return };
    let Ok(opened) = thread.join() else { return };
    let opened = opened.map_err(|problem| words::problem(&problem));
    match opened.and_then(|(socket, host)| make_room(world, purpose, socket, host)) {
        Ok(room) => enter_room(world, room),
        Err(error) => world.resource_mut::<Form>().error = Some(error),
    }
}

fn make_room(world: &World, purpose: Purpose, socket: Udp, host: Vec<SocketAddr>) -> Result<Room, Phrase> {
    let (preferences, catalog) = (world.resource::<OnlinePreferences>(), world.resource::<Catalog>());
    let code = world.resource::<Form>().code.clone();
    let role = match purpose {
        Purpose::Host => "lobby-role-host",
        Purpose::Play => "lobby-role-guest",
        Purpose::Watch => "lobby-role-spectator",
    };
    let seat = SeatSpec { style: preferences.style, occupant: Occupant::Person };
    let entrant = preferences.entrant(seat, &world.resource::<Locale>().get(role));
    if purpose != Purpose::Host {
        let mut joining = Joining::default();
        (joining.code, joining.watch) = (code, purpose == Purpose::Watch);
        return Ok(Room::join(socket, host, joining, entrant));
    }
    // What the command line asked for holds here as in any other game, but a solo mode cannot.
    let mut hosting = Hosting::default();
    hosting.request = world.get_resource::<MatchRequest>().cloned().unwrap_or_default();
    if !catalog.mode(&hosting.request.mode).is_ok_and(|mode| mode.seats.contains(&2)) {
        hosting.request.mode = Mode::VERSUS.into();
    }
    (hosting.first_to, hosting.code) = (preferences.first_to, code);
    Room::host(socket, catalog, hosting, entrant).map_err(Phrase::literal)
}

/// Not over a round in play, where it would hide the boards.
fn show_news(mut room: If<ResMut<Room>>, mut toasts: MessageWriter<Toast>) {
    if !room.is_playing() {
        toasts.write_batch(room.take_news().iter().map(|news| Toast(words::news(news))));
    }
}

/// The results of a last round stay until the player has seen them.
fn leave_closed_room(world: &mut World) {
    let room = world.get_resource::<Room>();
    let problem = room.and_then(Room::problem).map(words::problem);
    let has_vanished = room.is_none() && world.resource::<Screens>().contains(room::SCREEN);
    if has_vanished || problem.is_some() && !world.contains_resource::<Game>() {
        world.resource_mut::<Form>().error = problem;
        leave(world);
    }
}

//! Getting into a room, and out of it again.

use std::net::SocketAddr;

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::{Catalog, MatchRequest, Mode};
use chainfall_driver::Game;
use chainfall_net::{Address, Hosting, Joining, Problem, Room, Udp, leave_room};
use chainfall_platform::work::Job;
use chainfall_seats::{Occupant, SeatSpec};
use chainfall_ui::{Go, Screen, prelude::*};

use crate::{OnlinePreferences, form::Form, words};

/// Sockets that are being opened on another thread, since looking up a name can take seconds.
#[derive(Resource)]
pub(crate) struct Opening {
    purpose: Purpose,
    job: Option<Job<Result<(Udp, Vec<SocketAddr>), Problem>>>,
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
    let form = if room.seat() == Some(0) { Screen::Host } else { Screen::Join };
    let is_inside = room.lobby().is_some();
    world.insert_resource(room);
    let way_in = [
        (form, !world.resource::<Screens>().is_on(form)),
        (Screen::Room, true),
        (Screen::Calling, !is_inside),
    ];
    way_in.into_iter().filter(|&(_, needed)| needed).for_each(|(screen, _)| Go::to(screen).apply(world));
}

pub(crate) fn leave(mut commands: Commands) {
    commands.queue(leave_room);
    commands.queue(Go::out_of(Screen::Room));
}

pub(crate) fn open(commands: &mut Commands, purpose: Purpose, preferences: &OnlinePreferences) {
    let text = if purpose == Purpose::Host { &preferences.listen } else { &preferences.address }.clone();
    let job = Job::start("sockets", move || {
        let address: Address = text.parse()?;
        if purpose == Purpose::Host {
            return Ok((Udp::listen(&address)?, Vec::new()));
        }
        let host = address.resolve()?;
        Ok((Udp::toward(&host)?, host))
    });
    commands.insert_resource(Opening { purpose, job: Some(job) });
}

fn finish_opening(mut commands: Commands, mut opening: If<ResMut<Opening>>, mut doorway: Doorway) {
    let Some(opened) = Job::finish(&mut opening.job) else { return };
    commands.remove_resource::<Opening>();
    let opened =
        opened.map_err(Phrase::literal).and_then(|opened| opened.map_err(|problem| words::problem(&problem)));
    match opened.and_then(|(socket, host)| doorway.make_room(opening.purpose, socket, host)) {
        Ok(room) => commands.queue(|world: &mut World| enter_room(world, room)),
        Err(error) => doorway.form.error = Some(error),
    }
}

/// All that a player brings to a room.
#[derive(SystemParam)]
struct Doorway<'w> {
    form: ResMut<'w, Form>,
    preferences: Res<'w, OnlinePreferences>,
    catalog: Res<'w, Catalog>,
    locale: Res<'w, Locale>,
    command_line: Option<Res<'w, MatchRequest>>,
}

impl Doorway<'_> {
    fn make_room(&self, purpose: Purpose, socket: Udp, host: Vec<SocketAddr>) -> Result<Room, Phrase> {
        let Self { preferences, catalog, .. } = self;
        let code = self.form.code.clone();
        let role = match purpose {
            Purpose::Host => "lobby-role-host",
            Purpose::Play => "lobby-role-guest",
            Purpose::Watch => "lobby-role-spectator",
        };
        let seat = SeatSpec { style: preferences.style, occupant: Occupant::Person };
        let entrant = preferences.entrant(seat, &self.locale.get(role));
        if purpose != Purpose::Host {
            let mut joining = Joining::default();
            (joining.code, joining.watch) = (code, purpose == Purpose::Watch);
            return Ok(Room::join(socket, host, joining, entrant));
        }
        // What the command line asked for holds here as in any other game, but a solo mode cannot.
        let mut hosting = Hosting::default();
        hosting.request = self.command_line.as_deref().cloned().unwrap_or_default();
        if !catalog.mode(&hosting.request.mode).is_ok_and(|mode| mode.seats.contains(&hosting.lineup.seats()))
        {
            hosting.request.mode = Mode::VERSUS.into();
        }
        catalog.fit_switches(&mut hosting.request, &[]);
        (hosting.first_to, hosting.code) = (preferences.first_to, code);
        Room::host(socket, catalog, hosting, entrant).map_err(Phrase::literal)
    }
}

/// Not over a round in play, where it would hide the boards.
fn show_news(mut room: If<ResMut<Room>>, mut toasts: MessageWriter<Toast>) {
    if !room.is_playing() {
        toasts.write_batch(room.take_news().iter().map(|news| Toast(words::news(news))));
    }
}

/// The results of a last round stay until the player has seen them.
fn leave_closed_room(
    mut commands: Commands,
    room: Option<Res<Room>>,
    game: Option<Res<Game>>,
    screens: Res<Screens>,
    mut form: ResMut<Form>,
) {
    let problem = room.as_deref().and_then(Room::problem).map(words::problem);
    let has_vanished = room.is_none() && screens.contains(Screen::Room);
    if has_vanished || problem.is_some() && game.is_none() {
        form.error = problem;
        leave(commands.reborrow());
    }
}

//! Getting into a room, and out of it again.

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::{Catalog, MatchRequest, Mode};
use chainfall_driver::Game;
use chainfall_net::{Entrant, Hosting, Joining, Peer, Problem, Relay, Room, Transport, leave_room};
use chainfall_relay::{Key, Server};
use chainfall_seats::{Occupant, SeatSpec};
use chainfall_ui::{Go, Screen, prelude::*};

use crate::{OnlinePreferences, form::Setback, ladder::ruling, online::offer_watching, words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Host,
    Play,
    Watch,
}

impl Purpose {
    /// The key of what someone with no name is called.
    pub(crate) const fn role(self) -> &'static str {
        match self {
            Self::Host => "lobby-role-host",
            Self::Play => "lobby-role-guest",
            Self::Watch => "lobby-role-spectator",
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Setback>().add_systems(Update, leave_closed_room.before(MenuSystems));
}

/// Shows the lobby of a room that was opened elsewhere, as on the command line. Leaving it leads to
/// the screen that could have opened it.
pub fn enter_room(world: &mut World, room: Room) {
    let way_in: &[_] = match (is_relayed(&room), room.is_host()) {
        _ if room.is_rated() => &[Screen::Online, Screen::QuickMatch],
        (true, _) => &[Screen::Online],
        (false, true) => &[Screen::Online, Screen::LocalNetwork, Screen::Host],
        (false, false) => &[Screen::Online, Screen::LocalNetwork, Screen::Join],
    };
    for &screen in way_in {
        if !world.resource::<Screens>().contains(screen) {
            Go::to(screen).apply(world);
        }
    }
    Go::to(Screen::Room).apply(world);
    if room.lobby().is_none() {
        Go::to(Screen::Calling).apply(world);
    }
    world.insert_resource(room);
    world.insert_resource(Setback(None));
}

/// Whether the room is on a server, even before that has given it a link.
pub(crate) fn is_relayed(room: &Room) -> bool {
    room.address().is_none()
}

pub(crate) fn leave(mut commands: Commands) {
    commands.queue(leave_room);
    commands.queue(Go::out_of(Screen::Room));
}

/// All that a player brings to a room.
#[derive(SystemParam)]
pub(crate) struct Doorway<'w, 's> {
    commands: Commands<'w, 's>,
    pub(crate) preferences: Res<'w, OnlinePreferences>,
    catalog: Res<'w, Catalog>,
    locale: Res<'w, Locale>,
    command_line: Option<Res<'w, MatchRequest>>,
}

impl Doorway<'_, '_> {
    pub(crate) fn host<P: Peer>(&mut self, transport: impl Transport<P>, code: &str) {
        // What the command line asked for holds here as in any other game, but a solo mode cannot.
        let mut hosting = Hosting::default();
        hosting.request = self.command_line.as_deref().cloned().unwrap_or_default();
        let mode = self.catalog.mode(&hosting.request.mode);
        if !mode.is_ok_and(|mode| mode.seats.contains(&hosting.lineup.seats())) {
            hosting.request.mode = Mode::VERSUS.into();
        }
        self.catalog.fit_switches(&mut hosting.request, &[]);
        (hosting.first_to, hosting.code) = (self.preferences.first_to, code.into());
        match Room::host(transport, &self.catalog, hosting, self.entrant(Purpose::Host)) {
            Ok(room) => self.enter(room),
            Err(error) => self.refuse(Phrase::literal(error)),
        }
    }

    pub(crate) fn join<P: Peer>(
        &mut self,
        transport: impl Transport<P>,
        host: Vec<P>,
        purpose: Purpose,
        code: &str,
    ) {
        let mut joining = Joining::default();
        (joining.code, joining.watch) = (code.into(), purpose == Purpose::Watch);
        self.commands.insert_resource(CameToWatch(joining.watch));
        self.enter(Room::join(transport, host, joining, self.entrant(purpose)));
    }

    /// Waits for a rated match.
    pub(crate) fn queue(&mut self, server: &Server, key: &Key) {
        let relay = Relay::queue(server, key, &self.preferences.name);
        self.enter(Room::rated(relay, Relay::HOST, self.entrant(Purpose::Play)));
    }

    pub(crate) fn refuse(&mut self, why: Phrase) {
        self.commands.insert_resource(Setback(Some(why)));
    }

    fn enter(&mut self, room: Room) {
        self.commands.queue(|world: &mut World| enter_room(world, room));
    }

    fn entrant(&self, purpose: Purpose) -> Entrant {
        let seat = SeatSpec { style: self.preferences.style, occupant: Occupant::Person };
        self.preferences.entrant(seat, &self.locale.get(purpose.role()))
    }
}

/// Of the latest attempt from the menus. A spectator who finds the room full is not offered watching.
#[derive(Resource)]
struct CameToWatch(bool);

/// The results of a last round stay until the player has seen them.
fn leave_closed_room(
    mut commands: Commands,
    (room, game): (Option<Res<Room>>, Option<Res<Game>>),
    (screens, came_to_watch): (Res<Screens>, Option<Res<CameToWatch>>),
    mut setback: ResMut<Setback>,
) {
    // A rated match that is over needs its server no more.
    let problem = room.as_deref().filter(|room| ruling(room).is_none()).and_then(Room::problem);
    let has_vanished = room.is_none() && screens.contains(Screen::Room);
    if has_vanished || problem.is_some() && game.is_none() {
        setback.0 = problem.map(words::problem);
        leave(commands.reborrow());
        if problem == Some(&Problem::Full)
            && came_to_watch.is_none_or(|watch| !watch.0)
            && let Some(link) = room.as_deref().and_then(Room::link)
        {
            setback.0 = None;
            offer_watching(&mut commands, link);
        }
    }
}

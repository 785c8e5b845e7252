//! `host` and `join`.

use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_core::{Catalog, MAX_SEATS, MatchRequest, SeatSetup};
use chainfall_driver::ResultLine;
use chainfall_net::{
    Address, DEFAULT_PORT, Entrant, Hosting, Joining, Lineup, MAX_FIRST_TO, MAX_INPUT_DELAY, MIN_PLAYERS,
    Room, Udp, Verdict, leave_room, play_headless,
};
use chainfall_replay::{RecordTo, ReplayPlugin};
use chainfall_rules::{Style, TICKS_PER_SECOND};
use chainfall_seats::{Cpus, Occupant, SeatSpec, Thinking};
use clap::{Args, error::ErrorKind, value_parser};

use super::cpu_match::{DEFAULT_SEED, VERSUS_SECONDS, print_result, recorded_path};
use crate::{
    launch::Launcher,
    options::{GameOptions, check_teams, team},
    output::{Outcome, tell},
};

/// Open a room for two to four players, and wait in it for the guests
#[derive(Args)]
pub(super) struct Host {
    /// Your seat: puyo or mino for a person, STYLE:cpu1 to STYLE:cpu5, STYLE:cpu=NAME, or mino:tbp=PROGRAM
    #[arg(long, value_name = "SEAT")]
    p1: SeatSpec,
    /// The UDP port on every interface, or ADDRESS[:PORT] on one; port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", default_value_t = DEFAULT_PORT.to_string())]
    listen: String,
    /// How many play, you included [default: as many as --teams names, or else 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(MIN_PLAYERS as i64..=MAX_SEATS as i64))]
    players: Option<u8>,
    /// Each seat's team, such as 1,1,2,2. Yours is first, and guests sit in the order in which they come
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = team)]
    teams: Vec<u8>,
    /// The wins that take the match
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=MAX_FIRST_TO.into()))]
    first_to: u32,
    /// End a round in a draw at this time [default: 600 with --headless]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_seconds: Option<u32>,
    #[command(flatten)]
    online: OnlineOptions,
}

/// Enter a host's room. The host sets the game; any rules, mods or seed given here must match
#[derive(Args)]
pub(super) struct Join {
    /// An IPv4 or IPv6 address or a host name, with :PORT unless that is the default
    address: String,
    /// Your seat: puyo or mino for a person, STYLE:cpu1 to STYLE:cpu5, STYLE:cpu=NAME, or mino:tbp=PROGRAM
    #[arg(long, value_name = "SEAT", required_unless_present = "watch")]
    p1: Option<SeatSpec>,
    /// Come as a spectator
    #[arg(long, conflicts_with = "p1")]
    watch: bool,
    #[command(flatten)]
    online: OnlineOptions,
}

#[derive(Args)]
struct OnlineOptions {
    /// The name that the others see [default: the one in the settings]
    #[arg(long)]
    name: Option<String>,
    /// The room code, without which nobody comes in
    #[arg(long, default_value = "", hide_default_value = true)]
    code: String,
    /// Ticks from a person's press to its effect [default: the one in the settings, at first 0]
    #[arg(long, value_name = "TICKS", value_parser = value_parser!(u8).range(..=i64::from(MAX_INPUT_DELAY)))]
    input_delay: Option<u8>,
    /// With no window, play or watch one round and print its result line
    #[arg(long)]
    headless: bool,
    /// Run as fast as the others allow, and not in real time
    #[arg(long, requires = "headless")]
    fast: bool,
    /// Save the round in this folder as SEED.replay; no file is replaced
    #[arg(long, value_name = "DIR", requires = "headless")]
    record: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
}

impl Host {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        let (app, mut hosting) = (self.online.headless_app(launcher), Hosting::default());
        self.online.check_seat(&self.p1, app.world())?;
        hosting.lineup = self.lineup()?;
        (hosting.first_to, hosting.code) = (self.first_to, self.online.code.clone());
        let request = &mut hosting.request;
        *request = launcher.request(&self.online.game);
        let seconds = self.max_seconds.or(self.online.headless.then_some(VERSUS_SECONDS));
        request.tick_limit = seconds.map(|seconds| u64::from(seconds) * u64::from(TICKS_PER_SECOND));
        request.seed = request.seed.or(self.online.headless.then_some(DEFAULT_SEED));
        request.seats = vec![SeatSetup::new(self.p1.style); hosting.lineup.seats()];
        // A mistake on the command line is reported there, before anything listens.
        let catalog = app.world().resource::<Catalog>();
        for style in catalog.prepare(request)?.seats[0].styles() {
            Cpus::check(app.world(), &SeatSpec { style, ..self.p1.clone() })?;
        }

        let socket = Udp::listen(&self.listen.parse()?)?;
        let room = Room::host(socket, catalog, hosting, Entrant::new("Host", self.p1.clone()))?;
        room.address().inspect(|address| tell(format!("listening on {address}")));
        self.online.enter(launcher, app, room, None)
    }

    fn lineup(&self) -> Result<Lineup, String> {
        let seats = self.players.map_or(self.teams.len().clamp(MIN_PLAYERS, MAX_SEATS), usize::from);
        check_teams(&self.teams, seats)?;
        Ok(if self.teams.is_empty() { Lineup::free_for_all(seats) } else { Lineup::in_teams(&self.teams) })
    }
}

impl Join {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        let (app, mut joining) = (self.online.headless_app(launcher), Joining::default());
        self.p1.iter().try_for_each(|seat| self.online.check_seat(seat, app.world()))?;
        (joining.code, joining.watch) = (self.online.code.clone(), self.watch);
        joining.expects = launcher.request(&self.online.game);
        check_spelling(app.world().resource(), &joining.expects)?;

        let host = self.address.parse::<Address>()?.resolve()?;
        let seat = self.p1.unwrap_or(SeatSpec { style: Style::Puyo, occupant: Occupant::Person });
        let entrant = Entrant::new(if self.watch { "Spectator" } else { "Guest" }, seat);
        let room = Room::join(Udp::toward(&host)?, host, joining, entrant);
        self.online.enter(launcher, app, room, Some(self.address))
    }
}

/// Checks a guest's own options. Its rules may name the keys of any mod, since the host's are not known yet.
fn check_spelling(catalog: &Catalog, expects: &MatchRequest) -> Outcome {
    let mut request = expects.clone();
    request.mods.extend(catalog.mods().iter().map(|info| info.name.into()));
    catalog.rules_for(&request)?;
    Ok(())
}

impl OnlineOptions {
    fn check_seat(&self, seat: &SeatSpec, world: &World) -> Outcome {
        if self.headless && seat.occupant == Occupant::Person {
            let problem = format!("--headless opens no window, so `{seat}` needs a CPU, as in {seat}:cpu3\n");
            clap::Error::raw(ErrorKind::InvalidValue, problem).exit();
        }
        Cpus::check(world, seat)?;
        Ok(seat.check()?)
    }

    fn headless_app(&self, launcher: &Launcher) -> App {
        launcher.headless_with(|app| {
            if let Some(folder) = &self.record {
                app.add_plugins(ReplayPlugin).insert_resource(RecordTo::Folder(folder.clone()));
            }
        })
    }

    fn enter(
        &self,
        launcher: &Launcher,
        mut headless: App,
        mut room: Room,
        address: Option<String>,
    ) -> Outcome {
        if self.headless {
            // So that Ctrl+C says goodbye, as it does in a window.
            #[cfg(any(unix, windows))]
            bevy::app::TerminalCtrlCHandlerPlugin.build(&mut headless);
            self.introduce(room.entrant_mut(), "", 0);
            return self.play(headless.world_mut(), room);
        }
        self.show(launcher, room, address)
    }

    #[cfg(not(feature = "lobby"))]
    fn show(&self, _: &Launcher, _: Room, _address: Option<String>) -> Outcome {
        Err("this build has no online screens; add --headless".into())
    }

    #[cfg(feature = "lobby")]
    fn show(&self, launcher: &Launcher, mut room: Room, address: Option<String>) -> Outcome {
        launcher.window(|app| {
            let mut preferences = app.world_mut().resource_mut::<chainfall_lobby::OnlinePreferences>();
            self.introduce(room.entrant_mut(), &preferences.name, preferences.input_delay);
            if let Some(address) = address {
                preferences.address = address;
            }
            chainfall_lobby::enter_room(app.insert_resource(launcher.request(&self.game)).world_mut(), room);
        })
    }

    fn introduce(&self, entrant: &mut Entrant, usual_name: &str, usual_delay: u8) {
        let name = self.name.as_deref().unwrap_or(usual_name);
        if !name.trim().is_empty() {
            entrant.profile.name = name.to_owned().into();
        }
        entrant.input_delay = self.input_delay.unwrap_or(usual_delay);
        if self.fast {
            entrant.seating.thinking = Thinking::Inline;
        }
    }

    fn play(&self, world: &mut World, room: Room) -> Outcome {
        let printed = match play_headless(world, room, self.fast, tell)? {
            Verdict::Decided(_) => {
                chainfall_core::check_hashable(world)?;
                let (mut result, path) = (ResultLine::of(world), recorded_path(world));
                // The round cannot be played again, so its result is printed even if its file failed.
                result.replay = path.as_ref().ok().cloned().flatten();
                print_result(&result).and(path.map(drop))
            }
            Verdict::Desync(desync) => Err(desync.to_string().into()),
            _ => Err(match world.resource::<Room>().problem() {
                Some(problem) => format!("the round broke off before its end: {problem}").into(),
                None => "the round broke off before its end".into(),
            }),
        };
        leave_room(world);
        printed
    }
}

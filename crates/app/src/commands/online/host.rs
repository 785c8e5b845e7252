use std::time::Duration;

use chainfall_core::{Catalog, MAX_SEATS, SeatSetup};
use chainfall_net::{
    DEFAULT_PORT, Entrant, Hosting, Lineup, MAX_FIRST_TO, MIN_PLAYERS, Relay, Room, Transport, Udp,
};
use chainfall_platform::work::sleep;
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_seats::{Cpus, SeatSpec};
use clap::{Args, value_parser};

use super::{Arrival, OnlineOptions, RoomOptions};
use crate::{
    commands::cpu_match::{DEFAULT_SEED, VERSUS_SECONDS},
    launch::Launcher,
    options::{check_teams, team},
    output::{Outcome, tell},
};

/// Open a room for two to four players, and wait in it for the guests
#[derive(Args)]
pub(crate) struct Host {
    /// Your seat: puyo or mino for a person, STYLE:cpu1 to STYLE:cpu5, STYLE:cpu=NAME, or mino:tbp=PROGRAM
    #[arg(long, value_name = "SEAT")]
    p1: SeatSpec,
    /// Open the room on this server, for guests to come in by its link
    #[arg(long, value_name = "URL", conflicts_with = "listen")]
    server: Option<String>,
    /// The end of that link [default: one that the server draws]
    #[arg(long, value_name = "NAME", requires = "server", conflicts_with = "listen")]
    room: Option<String>,
    /// Show the room in the server's list
    #[arg(long, requires = "server", conflicts_with = "listen")]
    public: bool,
    /// With no server, the UDP port on every interface, or ADDRESS[:PORT] on one; port 0 takes a free one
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
    #[command(flatten)]
    options: RoomOptions,
}

impl Host {
    pub(crate) fn run(self, launcher: &Launcher) -> Outcome {
        let (app, mut hosting) = (self.online.headless_app(launcher), Hosting::default());
        self.online.check_seat(&self.p1, app.world())?;
        hosting.lineup = self.lineup()?;
        (hosting.first_to, hosting.code) = (self.first_to, self.options.code.clone());
        let request = &mut hosting.request;
        *request = launcher.request(&self.options.game);
        let seconds = self.max_seconds.or(self.online.headless.then_some(VERSUS_SECONDS));
        request.tick_limit = seconds.map(|seconds| u64::from(seconds) * u64::from(TICKS_PER_SECOND));
        request.seed = request.seed.or(self.online.headless.then_some(DEFAULT_SEED));
        request.seats = vec![SeatSetup::new(self.p1.style); hosting.lineup.seats()];
        // A mistake on the command line is reported there, before anything listens.
        let catalog = app.world().resource::<Catalog>();
        for style in catalog.prepare(request)?.seats[0].styles() {
            Cpus::check(app.world(), &SeatSpec { style, ..self.p1.clone() })?;
        }

        let entrant = Entrant::new("Host", self.p1.clone());
        let mut room = match &self.server {
            Some(server) => Room::host(self.open_on(server)?, catalog, hosting, entrant)?,
            None => Room::host(Udp::listen(&self.listen.parse()?)?, catalog, hosting, entrant)?,
        };
        room.set_public(self.public);
        room.address().inspect(|address| tell(format!("listening on {address}")));
        room.link().inspect(|link| tell(format!("the room is open at {link}")));
        self.online.enter(
            launcher,
            app,
            room,
            Arrival {
                role: "lobby-role-host",
                address: None,
                has_style: true,
                request: launcher.request(&self.options.game),
            },
        )
    }

    /// It waits for the answer, so that a refusal is reported on the command line too.
    fn open_on(&self, server: &str) -> Outcome<Relay> {
        let relay = Relay::open(&server.parse()?, self.room.as_deref().map(str::parse).transpose()?);
        while relay.link().is_none() {
            relay.fault().map_or(Ok(()), Err)?;
            sleep(Duration::from_millis(10));
        }
        Ok(relay)
    }

    fn lineup(&self) -> Result<Lineup, String> {
        let seats = self.players.map_or(self.teams.len().clamp(MIN_PLAYERS, MAX_SEATS), usize::from);
        check_teams(&self.teams, seats)?;
        Ok(if self.teams.is_empty() { Lineup::free_for_all(seats) } else { Lineup::in_teams(&self.teams) })
    }
}

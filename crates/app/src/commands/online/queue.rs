use std::time::Duration;

use chainfall_net::{Entrant, KeyFile, Relay, Room, Ruling, leave_room, play_next_round};
use chainfall_platform::work::sleep;
use chainfall_relay::Server;
use chainfall_seats::SeatSpec;
use chainfall_store::Home;
use clap::Args;

use super::{Arrival, OnlineOptions, headless};
use crate::{
    launch::Launcher,
    output::{Outcome, tell},
};

/// So that a server which calls every match off is not asked again at once.
const PAUSE: Duration = Duration::from_secs(1);

/// Play a rated match against whomever a server finds. Your key is kept in the player's folder
#[derive(Args)]
pub(crate) struct Queue {
    /// The server, which chooses the rules and the seeds
    #[arg(long, value_name = "URL")]
    server: String,
    /// Your seat: puyo or mino for a person, STYLE:cpu1 to STYLE:cpu5, STYLE:cpu=NAME, or mino:tbp=PROGRAM
    #[arg(long, value_name = "SEAT")]
    p1: SeatSpec,
    #[command(flatten)]
    online: OnlineOptions,
}

impl Queue {
    pub(crate) fn run(self, launcher: &Launcher) -> Outcome {
        let mut app = self.online.headless_app(launcher);
        self.online.check_seat(&self.p1, app.world())?;
        let (server, key) = (self.server.parse::<Server>()?, KeyFile::of(&Home::default()).read_or_make()?);
        let queue = || {
            let relay = Relay::queue(&server, &key, self.online.name.as_deref().unwrap_or_default());
            Room::rated(relay, Relay::HOST, Entrant::new("", self.p1.clone()))
        };
        if !self.online.headless {
            let arrival = Arrival {
                role: "lobby-role-guest",
                address: None,
                has_style: true,
                request: Default::default(),
            };
            return self.online.show(launcher, queue(), arrival);
        }
        let world = headless::interruptible(&mut app);
        loop {
            let mut room = queue();
            self.online.introduce(room.entrant_mut(), "", 0);
            world.insert_resource(room);
            tell("waiting for an opponent");
            while let Some(verdict) = play_next_round(world, self.online.fast, tell)? {
                headless::report(world, verdict).inspect_err(|_| leave_room(world))?;
            }
            let news = news_of(world.resource());
            leave_room(world);
            match news {
                Some(news) => return news.map(tell),
                None => sleep(PAUSE),
            }
        }
    }
}

/// `None` if the match never began.
fn news_of(room: &Room) -> Option<Outcome<String>> {
    let (seat, stakes) = (room.seat()?, room.stakes()?);
    let verb = match stakes.ruling.as_ref()? {
        Ruling::Counted { winner: Some(winner), .. } => {
            if *winner == seat {
                "won"
            } else {
                "lost"
            }
        }
        Ruling::Counted { .. } => "drew",
        Ruling::CalledOff => return None,
        _ => return Some(Err("the match counts for nobody".into())),
    };
    let (name, (change, standing)) = (&room.entrant().profile.name, stakes.change(seat)?);
    Some(Ok(format!("{name} {verb} the match in seat {}; rating {} ({change:+})", seat + 1, standing.rating)))
}

use chainfall_core::{Catalog, MatchRequest};
use chainfall_net::{Entrant, Joining, Relay, Room};
use chainfall_platform::IN_BROWSER;
use chainfall_relay::{RoomLink, Server};
use chainfall_rules::Style;
use chainfall_seats::{Occupant, SeatSpec};
use clap::Args;

use super::{Arrival, OnlineOptions, RoomOptions};
use crate::{launch::Launcher, output::Outcome};

/// Enter a host's room. The host sets the game; any rules, mods or seed given here must match
#[derive(Args)]
pub(crate) struct Join {
    /// A room's link; or with no server, the host's IP address or name, with :PORT unless that is the default
    #[arg(value_name = "LINK|ADDRESS")]
    address: String,
    /// Your seat: puyo or mino for a person, STYLE:cpu1 to STYLE:cpu5, STYLE:cpu=NAME, or mino:tbp=PROGRAM
    #[arg(long, value_name = "SEAT")]
    #[cfg_attr(not(target_family = "wasm"), arg(required_unless_present = "watch"))]
    p1: Option<SeatSpec>,
    /// Come as a spectator
    #[arg(long, conflicts_with = "p1")]
    watch: bool,
    #[command(flatten)]
    online: OnlineOptions,
    #[command(flatten)]
    options: RoomOptions,
}

impl Join {
    pub(crate) fn run(self, launcher: &Launcher) -> Outcome {
        if IN_BROWSER && self.online.headless {
            return Err("a browser has no --headless".into());
        }
        let (app, mut joining) = (self.online.headless_app(launcher), Joining::default());
        self.p1.iter().try_for_each(|seat| self.online.check_seat(seat, app.world()))?;
        (joining.code, joining.watch) = (self.options.code.clone(), self.watch);
        let request = launcher.request(&self.options.game);
        joining.expects = request.clone();
        check_spelling(app.world().resource(), &joining.expects)?;

        let seat = self.p1.clone().unwrap_or(SeatSpec { style: Style::Puyo, occupant: Occupant::Person });
        let (name, role) =
            if self.watch { ("Spectator", "lobby-role-spectator") } else { ("Guest", "lobby-role-guest") };
        let (entrant, has_style) = (Entrant::new(name, seat), self.p1.is_some());
        #[cfg(not(target_family = "wasm"))]
        if !chainfall_relay::narrow(&self.address).contains('/') {
            let host = self.address.parse::<chainfall_net::Address>()?.resolve()?;
            let room = Room::join(chainfall_net::Udp::toward(&host)?, host, joining, entrant);
            return self.online.enter(
                launcher,
                app,
                room,
                Arrival { role, address: Some(self.address), has_style, request },
            );
        }
        let room = Room::join(Relay::enter(&self.link()?), vec![Relay::HOST], joining, entrant);
        self.online.enter(launcher, app, room, Arrival { role, address: None, has_style, request })
    }

    fn link(&self) -> Outcome<RoomLink> {
        if !IN_BROWSER {
            return Ok(self.address.parse()?);
        }
        let own = Server::of_page();
        let link = RoomLink::read(&self.address, own.as_ref())
            .ok()
            .filter(|link| Some(&link.server) == own.as_ref());
        Ok(link.ok_or("a link can name only a room on this page's own server, as in #join r/plum")?)
    }
}

/// Checks a guest's own options. Its rules may name the keys of any mod, since the host's are not known yet.
fn check_spelling(catalog: &Catalog, expects: &MatchRequest) -> Outcome {
    let mut request = expects.clone();
    request.mods.extend(catalog.mods().iter().map(|info| info.name.into()));
    catalog.rules_for(&request)?;
    Ok(())
}

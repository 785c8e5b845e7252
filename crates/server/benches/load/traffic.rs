//! What two real players send, recorded from a game on a simulated network.

use std::time::Duration;

use chainfall_core::MatchSetup;
use chainfall_driver::DriverPlugin;
use chainfall_net::{
    Arbiter, Entrant, Hosting, Joining, Room,
    trial::{Conditions, Table},
};
use chainfall_rules::{Rules, Style, TICKS_PER_SECOND};

use crate::{Outcome, TOTAL};

/// Each datagram with its time.
pub type Recording = Vec<(Duration, Vec<u8>)>;

pub fn record(is_rated: bool) -> Outcome<[Recording; 2]> {
    let app = || chainfall_gameplay::headless_app(|app| _ = app.add_plugins(DriverPlugin));
    let entrant = |seat: &str| seat.parse().map(|spec| Entrant::new(seat, spec));
    let [first, second] = [entrant("puyo:cpu4")?, entrant("mino:cpu4")?];
    let (mut table, players, server) =
        (Table::relayed(1, Conditions::PERFECT), [0, 1].map(Table::address), Table::address(9));
    players.into_iter().for_each(|player| drop(table.network.record(player)));
    let mut arbiter = is_rated.then(|| {
        let mut terms = MatchSetup::new(Rules::classic(), 0, &Style::ALL);
        terms.tick_limit = Some(TOTAL.as_secs() * u64::from(TICKS_PER_SECOND));
        Arbiter::new(table.network.socket(server), players, Default::default(), (&terms).into(), 1)
    });
    if is_rated {
        for (address, entrant) in players.into_iter().zip([first, second]) {
            table.add(app(), Room::rated(table.network.socket(address), server, entrant));
        }
    } else {
        let mut hosting = Hosting::default();
        hosting.request.seed = Some(1);
        table.host(app(), hosting, first)?;
        table.join(app(), Joining::default(), second);
    }
    let mut ticks = 0;
    table.run_until(TOTAL.as_secs() as u32, |table| {
        // Not at once, since one of a pair may start a little after the other when this is sent again.
        ticks += 1;
        (0..2).for_each(|player| table.room(player).set_ready(ticks > TICKS_PER_SECOND));
        arbiter.as_mut().and_then(Arbiter::turn).is_some()
    });
    Ok(players.map(|player| table.network.record(player)))
}

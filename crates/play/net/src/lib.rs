//! Online play for two to four with rollback, on GGRS, over UDP or through a server.
//!
//! A [`Room`] is one machine's end of a lobby, as host, guest or spectator. [`serve_room`] keeps it in
//! touch with the others and begins a round once all players are ready; the round is then an
//! ordinary [`Game`](chainfall_driver::Game), whose driver predicts the peers' buttons and rolls back
//! when it was wrong. Nothing here draws, and the [`trial`] module plays it all without a network.
//!
//! ```
//! use chainfall_driver::{DriverPlugin, ResultLine};
//! use chainfall_net::{Entrant, Hosting, Joining, trial::{Conditions, Table}};
//!
//! let app = || chainfall_gameplay::headless_app(|app| _ = app.add_plugins(DriverPlugin));
//! let mut hosting = Hosting::default();
//! hosting.request.piece_limit = Some(3);
//!
//! let mut table = Table::new(1, Conditions::BAD);
//! let host = table.host(app(), hosting, Entrant::new("Ann", "puyo:cpu1".parse()?))?;
//! let guest = table.join(app(), Joining::default(), Entrant::new("Bo", "mino:cpu1".parse()?));
//! assert!(table.play_round());
//! assert_eq!(ResultLine::of(table.world(host)).checksum, ResultLine::of(table.world(guest)).checksum);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(not(target_family = "wasm"))]
mod headless;
mod interrupt;
mod key_file;
mod name;
mod problem;
mod rollback;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "some of it is only for playing headless"))]
mod room;
mod round;
mod saying;
#[cfg(test)]
mod tests;
mod transport;
pub mod trial;
mod wire;

use bevy_app::{App, AppExit, Last, Plugin, PreUpdate};
use bevy_ecs::prelude::*;
#[cfg(not(target_family = "wasm"))]
pub use headless::{play_headless, play_next_round};
pub use key_file::{KeyFile, KeyFileError};
pub use name::Name;
pub use problem::{News, Problem};
pub use rollback::MAX_INPUT_DELAY;
// For `chainfall_server` alone.
#[doc(hidden)]
pub use room::{Arbiter, Decision, Duty, Hearing};
pub use room::{
    Contender, Entrant, Hosting, Joining, Lineup, Lobby, MAX_FIRST_TO, MIN_PLAYERS, Profile, Room,
    RuleChange, Ruling, Stakes, leave_room, rule_changes, serve_room,
};
pub use round::{Desync, Verdict};
pub use saying::Saying;
#[cfg(not(target_family = "wasm"))]
pub use transport::Udp;
pub use transport::{Address, DEFAULT_PORT, Peer, PeerId, Relay, Transport};

/// Serves the [`Room`], if there is one, every frame, and from another thread while no frames run. It
/// opens no socket itself.
pub struct NetPlugin;

impl Plugin for NetPlugin {
    fn build(&self, app: &mut App) {
        let last = (leave_room.run_if(on_message::<AppExit>), room::leave_to_stand_in);
        app.add_systems(PreUpdate, serve_room).add_systems(Last, last.chain());
    }
}

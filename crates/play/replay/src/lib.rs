//! Recording, verifying and seeking games.
//!
//! A [`Replay`] is a round's set-up and all that went into it. [`ReplayPlugin`] writes one for each
//! game as it is played, into the [`Library`]; [`Playback`] shows one, and [`Replay::verify`] re-runs
//! one with no window.
//!
//! ```
//! use chainfall_core::MatchSetup;
//! use chainfall_driver::{DriverPlugin, Game, GameKind, Holder, LocalDriver, begin_game, play_to_end};
//! use chainfall_replay::{RecordTo, Recording, Replay, ReplayPlugin};
//! use chainfall_rules::{Rules, Style};
//!
//! let mut app = chainfall_gameplay::headless_app(|app| {
//!     app.add_plugins((DriverPlugin, ReplayPlugin)).insert_resource(RecordTo::Memory);
//! });
//! let world = app.world_mut();
//!
//! // Nobody touches the buttons, so the pieces pile up until the board tops out.
//! let setup = MatchSetup::new(Rules::classic(), 7, &[Style::Puyo]);
//! begin_game(world, setup, Game::new(GameKind::Local, [Holder::Person(0)]), LocalDriver(Vec::new()));
//! play_to_end(world);
//!
//! let bytes = world.resource::<Recording>().replay().to_bytes();
//! let result = Replay::from_bytes(&bytes)?.verify(world)?;
//! assert!(result.players[0].topped_out);
//! # Ok::<(), chainfall_replay::ReplayError>(())
//! ```

mod error;
mod format;
mod keyframes;
mod ledger;
mod library;
mod link;
mod marks;
mod playback;
mod record;
mod replay;
mod rerun;
mod timestamp;

use bevy_app::{App, Plugin};
use chainfall_store::{Home, Notices, Saves};
pub use error::{Damage, ReplayError};
pub use format::{EXTENSION, FORMAT_VERSION, MAX_BYTES, MAX_TICKS};
pub use keyframes::Keyframes;
pub use library::{Library, Pin, WatchReplay};
pub use marks::{Feat, Mark};
pub use playback::{Playback, TickSurveyed};
pub use record::{RecordTo, Recording};
pub use replay::{Finish, Header, Replay};
pub use timestamp::Timestamp;

/// Records each local and online game where [`RecordTo`] says. It goes after the driver's plugin.
pub struct ReplayPlugin;

impl Plugin for ReplayPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Home>()
            .init_resource::<Notices>()
            .init_resource::<Saves>()
            .init_resource::<Library>();
        app.add_plugins((record::plugin, playback::plugin));
    }
}

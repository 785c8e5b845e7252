//! People, built-in CPUs and outside bots as holders of a controller, and local games between them.
//!
//! ```
//! use chainfall_driver::{DriverPlugin, ResultLine, play_to_end};
//! use chainfall_seats::{LocalGame, Thinking};
//!
//! let mut app = chainfall_gameplay::headless_app(|app| _ = app.add_plugins(DriverPlugin));
//! let mut game = LocalGame::new(Default::default(), vec!["mino:cpu1".parse()?]);
//! game.request.piece_limit = Some(5);
//! game.seating.thinking = Thinking::Inline;
//!
//! game.begin(app.world_mut())?;
//! play_to_end(app.world_mut());
//! assert_eq!(ResultLine::of(app.world()).players[0].pieces, 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot_player;
mod both_boards;
mod cpus;
mod local_game;
mod metronome;
mod outside;
mod personas;
mod seating;
mod sight;
mod spec;
mod thinker;

pub use bot_player::{BotPlayer, Hurried, Thinking};
pub use cpus::{CpuAppExt, CpuInfo, Cpus};
pub use local_game::LocalGame;
pub use personas::{Persona, Personas};
pub use seating::Seating;
pub use sight::sight;
pub use spec::{MissingProgram, Occupant, SeatSpec};

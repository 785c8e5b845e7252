//! Chainfall: a falling-block versus game, colour chains against tetrominoes.
//!
//! A mod is an ordinary Bevy plugin, and [`run`] is the whole game with it, command line included.
//! The [`prelude`] has what nearly every mod needs. The modules beside it have the rest:
//!
//! | module | for |
//! |---|---|
//! | [`rules`] | fields, pieces, chains, and score and attack arithmetic, as plain values |
//! | [`tick`] | a board's components, the tick, set-ups and snapshots |
//! | [`bot`], [`seats`] | CPUs, and who plays a game |
//! | [`driver`], [`replay`], [`sim`], [`formats`], `net` | live games, recordings, scenarios and online play |
//! | [`store`], [`platform`] | settings, files, background work and the clock |
//! | `ui`, `menus`, `controls`, `theatre` | screens, starting a game from one, and keys |
//! | `view`, `art`, `sound`, `cast`, `debug` | drawing, sounds, characters and the debug panel |

pub use chainfall_app::{modules::*, prelude};
use prelude::App;

/// Runs the game with the bundled mods and whatever `add_mods` adds, then exits with its status.
///
/// `add_mods` is called for each app that is built: one for a window, and one for each thread of a
/// command that opens none.
pub fn run(add_mods: impl Fn(&mut App) + Sync) -> ! {
    chainfall_app::run(|app| add_mods(add_bundled_mods(app)))
}

/// The game as it ships, whose mods need no sound stream of Bevy's.
#[doc(hidden)]
pub fn run_as_shipped() -> ! {
    chainfall_app::run_without_bevy_audio(|app| _ = add_bundled_mods(app))
}

fn add_bundled_mods(app: &mut App) -> &mut App {
    app.add_plugins((chainfall_fever::FeverPlugin, chainfall_swap::SwapPlugin))
}

#[cfg(doctest)]
#[doc = include_str!("../docs/modding/plugins.md")]
struct ModdingGuide;

#[cfg(doctest)]
#[doc = include_str!("../tests/released/guide.md")]
struct ReleasedModdingGuide;

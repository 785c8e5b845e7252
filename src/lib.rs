//! Chainfall: a falling-block versus game, colour chains against tetrominoes.
//!
//! A mod is an ordinary Bevy plugin, and [`run`] is the whole game with it, command line included.

pub use chainfall_app::prelude;
use prelude::App;

/// Runs the game with the bundled mods and whatever `add_mods` adds, then exits with its status.
///
/// `add_mods` is called for each app that is built: one for a window, and one for each thread of a
/// command that opens none.
pub fn run(add_mods: impl Fn(&mut App) + Sync) -> ! {
    chainfall_app::run(|app| {
        add_mods(app.add_plugins(chainfall_fever::FeverPlugin));
    })
}

#[cfg(doctest)]
#[doc = include_str!("../docs/modding.md")]
struct ModdingGuide;

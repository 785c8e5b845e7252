//! The whole game: its plugin groups, its command line, and the [`prelude`] for mods.

mod commands;
mod launch;
mod options;
mod output;
mod plugins;
pub mod prelude;
mod rig;
mod window;

use bevy::app::App;
use clap::Parser;
pub use plugins::{HeadlessPlugins, WindowPlugins};

/// Runs the game with whatever `add_mods` adds, as the command line asks, and exits with its status.
///
/// `add_mods` is called for each app that is built, after the game's own plugins: one for a window,
/// and one for each thread of a command that opens none.
pub fn run(add_mods: impl Fn(&mut App) + Sync) -> ! {
    let status = match commands::Cli::parse().run(&add_mods) {
        Ok(()) => 0,
        Err(error) => output::report(&*error),
    };
    std::process::exit(status)
}

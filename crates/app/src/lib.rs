//! The whole game: its plugin groups, its command line, and the [`prelude`] for mods.

mod browser;
mod commands;
mod desktop;
#[cfg(feature = "window")]
mod executors;
#[cfg(all(feature = "window", target_os = "linux"))]
mod graphics;
mod launch;
mod options;
mod output;
#[cfg(feature = "window")]
mod passes;
mod plugins;
pub mod prelude;
mod rig;
#[cfg(feature = "window")]
mod window;

use bevy::app::App;
use chainfall_platform::page::Page;
use clap::Parser;
use launch::BevyAudio;
pub use plugins::HeadlessPlugins;
#[cfg(feature = "window")]
pub use plugins::WindowPlugins;

/// The crates whose types a mod can meet, by what they are about.
pub mod modules {
    #[cfg(feature = "debug")]
    #[doc(inline)]
    pub use chainfall_debug as debug;
    #[cfg(feature = "window")]
    #[doc(inline)]
    pub use {
        chainfall_art as art, chainfall_cast as cast, chainfall_controls as controls,
        chainfall_menus as menus, chainfall_sound as sound, chainfall_theatre as theatre, chainfall_ui as ui,
        chainfall_view as view,
    };
    #[doc(inline)]
    pub use {
        chainfall_bot as bot, chainfall_core as tick, chainfall_driver as driver,
        chainfall_formats as formats, chainfall_platform as platform, chainfall_replay as replay,
        chainfall_rules as rules, chainfall_seats as seats, chainfall_sim as sim, chainfall_store as store,
    };
    #[cfg(feature = "net")]
    #[doc(inline)]
    pub use {chainfall_net as net, chainfall_relay as relay};
}

/// Runs the game with whatever `add_mods` adds, as the command line asks, and exits with its status.
///
/// `add_mods` is called for each app that is built, after the game's own plugins: one for a window,
/// and one for each thread of a command that opens none. In a browser the command line is the
/// address's fragment.
pub fn run(add_mods: impl Fn(&mut App) + Sync) -> ! {
    run_with(&add_mods, BevyAudio::On)
}

/// As [`run`], for mods that play no sound through Bevy's `AudioPlayer`. The game has its own stream,
/// so Bevy's, which holds the device and outlives it badly, stays closed.
#[doc(hidden)]
pub fn run_without_bevy_audio(add_mods: impl Fn(&mut App) + Sync) -> ! {
    run_with(&add_mods, BevyAudio::Off)
}

fn run_with(add_mods: &(dyn Fn(&mut App) + Sync), bevy_audio: BevyAudio) -> ! {
    if let Some(page) = Page::current() {
        browser::run(page, |cli| cli.run(add_mods, bevy_audio))
    }
    let cli = commands::Cli::try_parse().unwrap_or_else(|mistake| {
        if mistake.use_stderr() {
            desktop::alert_if_unseen(&mistake.to_string());
        }
        mistake.exit()
    });
    let status = match cli.run(add_mods, bevy_audio) {
        Ok(()) => 0,
        Err(error) => output::report(&*error),
    };
    std::process::exit(status)
}

//! The command line, one module for each subcommand.

mod cpu_match;
mod import;
#[cfg(feature = "window")]
mod lab;
#[cfg(feature = "net")]
mod online;
#[cfg(feature = "window")]
mod play;
mod replay;
mod rules;
mod sim;
#[cfg(feature = "window")]
mod sounds;
#[cfg(feature = "tbp")]
mod tbp;
mod title;

use bevy::app::App;
use clap::{Parser, Subcommand};

use crate::{
    launch::{BevyAudio, Launcher},
    options::GameOptions,
    output::Outcome,
};

/// A falling-block versus game: colour chains against tetrominoes. With no command, the title menu.
#[derive(Parser)]
#[command(name = "chainfall", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "window")]
    Play(play::Play),
    Sim(sim::Sim),
    Rules(rules::PrintRules),
    Match(cpu_match::Match),
    Replay(replay::WatchReplay),
    #[cfg(feature = "window")]
    Sounds(sounds::ExportSounds),
    Import(import::Import),
    #[cfg(feature = "window")]
    Lab(lab::Lab),
    #[cfg(feature = "net")]
    Host(online::Host),
    #[cfg(feature = "net")]
    Join(online::Join),
    #[cfg(feature = "tbp")]
    Tbp(tbp::Tbp),
}

impl Cli {
    pub(crate) fn run(self, add_mods: &(dyn Fn(&mut App) + Sync), bevy_audio: BevyAudio) -> Outcome {
        let launcher = &Launcher { add_mods, bevy_audio, options: self.options };
        match self.command {
            None => title::run(launcher),
            #[cfg(feature = "window")]
            Some(Command::Play(command)) => command.run(launcher),
            Some(Command::Sim(command)) => command.run(launcher),
            Some(Command::Rules(command)) => command.run(launcher),
            #[cfg(feature = "window")]
            Some(Command::Sounds(command)) => command.run(),
            Some(Command::Match(command)) => command.run(launcher),
            Some(Command::Replay(command)) => command.run(launcher),
            #[cfg(feature = "net")]
            Some(Command::Host(command)) => command.run(launcher),
            #[cfg(feature = "net")]
            Some(Command::Join(command)) => command.run(launcher),
            #[cfg(feature = "tbp")]
            Some(Command::Tbp(command)) => command.run(launcher),
            Some(Command::Import(command)) => command.run(),
            #[cfg(feature = "window")]
            Some(Command::Lab(command)) => command.run(launcher),
        }
    }
}

//! The command line, one module for each subcommand.

mod cpu_match;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod folder;
mod import;
#[cfg(feature = "window")]
mod lab;
#[cfg(feature = "net")]
mod online;
#[cfg(feature = "window")]
mod play;
mod replay;
mod rules;
mod series;
#[cfg(not(target_family = "wasm"))]
mod sim;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod sounds;
#[cfg(all(feature = "tbp", not(target_family = "wasm")))]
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
    Play(Box<play::Play>),
    #[cfg(not(target_family = "wasm"))]
    Sim(sim::Sim),
    Rules(rules::PrintRules),
    Match(Box<cpu_match::Match>),
    Replay(replay::WatchReplay),
    #[cfg(all(feature = "window", not(target_family = "wasm")))]
    Sounds(sounds::ExportSounds),
    Import(import::Import),
    #[cfg(all(feature = "window", not(target_family = "wasm")))]
    #[command(subcommand)]
    Folder(folder::Folder),
    #[cfg(feature = "window")]
    Lab(lab::Lab),
    #[cfg(all(feature = "net", not(target_family = "wasm")))]
    Host(online::Host),
    #[cfg(feature = "net")]
    Join(online::Join),
    #[cfg(all(feature = "net", not(target_family = "wasm")))]
    Queue(online::Queue),
    #[cfg(all(feature = "tbp", not(target_family = "wasm")))]
    Tbp(tbp::Tbp),
}

impl Cli {
    /// Of the commands that a browser has.
    pub(crate) const fn opens_window(&self) -> bool {
        match &self.command {
            Some(Command::Rules(_) | Command::Match(_) | Command::Import(_)) => false,
            Some(Command::Replay(command)) => !command.verify,
            _ => true,
        }
    }

    pub(crate) fn run(self, add_mods: &(dyn Fn(&mut App) + Sync), bevy_audio: BevyAudio) -> Outcome {
        let launcher = &Launcher { add_mods, bevy_audio, options: self.options };
        match self.command {
            None => title::run(launcher),
            #[cfg(feature = "window")]
            Some(Command::Play(command)) => command.run(launcher),
            #[cfg(not(target_family = "wasm"))]
            Some(Command::Sim(command)) => command.run(launcher),
            Some(Command::Rules(command)) => command.run(launcher),
            #[cfg(all(feature = "window", not(target_family = "wasm")))]
            Some(Command::Sounds(command)) => command.run(),
            Some(Command::Match(command)) => command.run(launcher),
            Some(Command::Replay(command)) => command.run(launcher),
            #[cfg(all(feature = "net", not(target_family = "wasm")))]
            Some(Command::Host(command)) => command.run(launcher),
            #[cfg(feature = "net")]
            Some(Command::Join(command)) => command.run(launcher),
            #[cfg(all(feature = "net", not(target_family = "wasm")))]
            Some(Command::Queue(command)) => command.run(launcher),
            #[cfg(all(feature = "tbp", not(target_family = "wasm")))]
            Some(Command::Tbp(command)) => command.run(launcher),
            Some(Command::Import(command)) => command.run(),
            #[cfg(all(feature = "window", not(target_family = "wasm")))]
            Some(Command::Folder(command)) => command.run(launcher),
            #[cfg(feature = "window")]
            Some(Command::Lab(command)) => command.run(launcher),
        }
    }
}

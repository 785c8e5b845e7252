use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_core::check_hashable;
use chainfall_driver::{ResultLine, close_game, play_to_end};
use chainfall_platform::IN_BROWSER;
use chainfall_replay::{RecordTo, Recording, ReplayPlugin};
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_seats::{LocalGame, Occupant, SeatSpec, Thinking};
use clap::{Args, error::ErrorKind, value_parser};

use super::series::play_series;
use crate::{
    launch::Launcher,
    options::{GameOptions, SeatOptions},
    output::{Outcome, print_json, tell},
};

pub(super) const DEFAULT_SEED: u64 = 1;
pub(super) const VERSUS_SECONDS: u32 = 600;

/// Play CPU games with no window, as fast as they go, and print one JSON line for each
#[derive(Args)]
pub(super) struct Match {
    #[command(flatten)]
    seats: SeatOptions,
    /// How many games; game k, from 0, has the seed plus k [default seed: 1]
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// End a game when a seat has placed this many pieces
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pieces: Option<u32>,
    /// End a game in a draw at this time [default: 600 in versus, none alone]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_seconds: Option<u32>,
    /// Save each game in this folder as SEED.replay; no file is replaced
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    #[command(flatten)]
    options: GameOptions,
}

impl Match {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        let game = self.game(launcher)?;
        game.seats.iter().try_for_each(SeatSpec::check)?;
        game.prepare(launcher.headless().world())?;

        // An outside bot thinks against the clock, so it must not compete for the processor.
        let timed = game.seats.iter().any(|seat| matches!(seat.occupant, Occupant::Program(_)));
        let new_app = || {
            launcher.headless_with(|app| {
                if let Some(folder) = &self.record {
                    app.add_plugins(ReplayPlugin).insert_resource(RecordTo::Folder(folder.clone()));
                }
            })
        };
        let play = |app: &mut App, index| self.play(app.world_mut(), &game, index);
        play_series(self.games, timed, new_app, play, print_result)
    }

    fn game(&self, launcher: &Launcher) -> Outcome<LocalGame> {
        if IN_BROWSER && self.record.is_some() {
            return Err("a link cannot name a folder, so it has no --record".into());
        }
        let mut game = self.seats.clone().game(launcher.request(&self.options))?;
        if let Some(seat) = game.seats.iter().find(|seat| seat.occupant == Occupant::Person) {
            let problem = format!(
                "`match` opens no window, so `{seat}` needs a CPU, as in {seat}:cpu3; people use `play`\n"
            );
            if IN_BROWSER {
                return Err(problem.into());
            }
            clap::Error::raw(ErrorKind::InvalidValue, problem).exit();
        }
        let seconds = self.max_seconds.or((game.seats.len() > 1).then_some(VERSUS_SECONDS));
        game.request.tick_limit = seconds.map(|seconds| u64::from(seconds) * u64::from(TICKS_PER_SECOND));
        game.request.piece_limit = self.pieces;
        game.seating.thinking = Thinking::Inline;
        Ok(game)
    }

    fn play(&self, world: &mut World, game: &LocalGame, index: u64) -> Outcome<ResultLine> {
        let mut game = game.clone();
        game.request.seed = Some(game.request.seed.unwrap_or(DEFAULT_SEED).wrapping_add(index));
        game.begin(world)?;
        // Before the game too, so that a bad folder costs no time.
        recorded_path(world)?;
        check_hashable(world)?;
        play_to_end(world);
        check_hashable(world)?;
        let mut result = ResultLine::of(world);
        result.replay = recorded_path(world)?;
        close_game(world);
        Ok(result)
    }
}

pub(super) fn recorded_path(world: &World) -> Outcome<Option<String>> {
    let Some(recording) = world.get_resource::<Recording>() else { return Ok(None) };
    match recording.failure() {
        Some((folder, error)) => Err(format!("cannot record to {}: {error}", folder.display()).into()),
        None => Ok(recording.path().map(|path| path.display().to_string())),
    }
}

pub(super) fn print_result(result: &ResultLine) -> Outcome {
    for (number, player) in (1..).zip(&result.players) {
        if let Some(reason) = &player.forfeit {
            tell(format!("seed {}: seat {number} forfeits: {reason}", result.seed));
        }
    }
    print_json(result)
}

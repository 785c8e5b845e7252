use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_replay::{Replay, ReplayError};
use clap::Args;

use crate::{
    launch::Launcher,
    output::{Outcome, print_json, tell},
};

/// Watch a replay, or verify it. Its own rules, mods and seed apply
#[derive(Args)]
pub(super) struct WatchReplay {
    /// The replay
    file: PathBuf,
    /// Re-run it with no window, check it, and print its result line
    #[arg(long)]
    verify: bool,
}

impl WatchReplay {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        let name = self.file.display().to_string();
        let blame = |error: ReplayError| format!("{name}: {error}");
        let replay = Replay::read(&self.file).map_err(blame)?;
        let mut headless = launcher.headless();
        if self.verify {
            let mut result = replay.verify(headless.world_mut()).map_err(blame)?;
            result.replay = Some(name);
            return print_json(&result);
        }
        // A replay that cannot be played is reported here, before any window opens.
        replay.setup(headless.world()).map_err(blame)?;
        if let Err(damage) = replay.finish() {
            tell(format!("{name}: {damage}; showing what comes before that"));
        }
        launcher.window(|app| show(app, replay))
    }
}

#[cfg(feature = "window")]
fn show(app: &mut App, replay: Replay) {
    app.add_systems(PostStartup, move |world: &mut World| chainfall_theatre::show(world, replay.clone()));
}

#[cfg(not(feature = "window"))]
fn show(_: &mut App, _: Replay) {}

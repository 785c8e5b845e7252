use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_platform::{IN_BROWSER, files};
use chainfall_replay::{Replay, ReplayError};
use clap::Args;

use crate::{
    launch::Launcher,
    output::{Outcome, print_json, tell},
};

/// Watch a replay, or verify it. Its own rules, mods and seed apply
#[derive(Args)]
pub(super) struct WatchReplay {
    /// The replay: a file, a link, or the word at the end of one
    #[arg(value_name = "FILE|LINK")]
    file: PathBuf,
    /// Re-run it with no window, check it, and print its result line
    #[arg(long)]
    pub verify: bool,
}

impl WatchReplay {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        let is_file = !IN_BROWSER && files::is_taken(&self.file);
        let (file, replay) =
            match (!is_file).then(|| Replay::from_link(&self.file.to_string_lossy())).flatten() {
                Some(linked) => (None, linked),
                None if IN_BROWSER => return Err("a link can hold a replay, but cannot name a file".into()),
                None => (Some(self.file.display().to_string()), Replay::read(&self.file)),
            };
        let name = file.as_ref().map_or(String::new(), |file| format!("{file}: "));
        let blame = |error: ReplayError| format!("{name}{error}");
        let replay = replay.map_err(blame)?;
        let mut headless = launcher.headless();
        if self.verify {
            let mut result = replay.verify(headless.world_mut()).map_err(blame)?;
            result.replay = file;
            return print_json(&result);
        }
        // A replay that cannot be played is reported here, before any window opens.
        replay.setup(headless.world()).map_err(blame)?;
        if let Err(damage) = replay.finish() {
            tell(format!("{name}{damage}; showing what comes before that"));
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

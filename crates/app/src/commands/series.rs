//! Many games with no window, printed in order.

use bevy::app::App;
use chainfall_driver::ResultLine;

use crate::output::Outcome;

/// Plays the games on every core, or `one_at_a_time`, under a progress bar.
#[cfg(not(target_family = "wasm"))]
pub(super) fn play_series(
    games: u64,
    one_at_a_time: bool,
    new_app: impl Fn() -> App + Sync,
    play: impl Fn(&mut App, u64) -> Outcome<ResultLine> + Sync,
    print: fn(&ResultLine) -> Outcome,
) -> Outcome {
    use std::{
        collections::BTreeMap,
        sync::{
            atomic::{AtomicU64, Ordering},
            mpsc::Sender,
        },
    };

    use chainfall_platform::work;
    use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

    let next_game = AtomicU64::new(0);
    let play_games = |results: Sender<_>| {
        let mut app = new_app();
        loop {
            let index = next_game.fetch_add(1, Ordering::Relaxed);
            if index >= games || results.send((index, play(&mut app, index))).is_err() {
                break;
            }
        }
    };
    let workers = games.min(if one_at_a_time { 1 } else { work::cores() as u64 });
    work::fan_out(workers as usize, play_games, |results| {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let progress = ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear);
        progress.tick();
        let (mut early, mut printed) = (BTreeMap::new(), 0);
        for (index, result) in results {
            progress.inc(1);
            early.insert(index, result);
            while let Some(result) = early.remove(&printed) {
                progress.suspend(|| print(&result?))?;
                printed += 1;
            }
        }
        Ok(())
    })
}

/// A web worker has one thread and no terminal.
#[cfg(target_family = "wasm")]
pub(super) fn play_series(
    games: u64,
    _one_at_a_time: bool,
    new_app: impl Fn() -> App,
    play: impl Fn(&mut App, u64) -> Outcome<ResultLine>,
    print: fn(&ResultLine) -> Outcome,
) -> Outcome {
    let mut app = new_app();
    (0..games).try_for_each(|index| print(&play(&mut app, index)?))
}

//! Rounds with no window.

use bevy::prelude::*;
use chainfall_driver::ResultLine;
use chainfall_net::{Room, Verdict, leave_room, play_headless};

use crate::{
    commands::cpu_match::{print_result, recorded_path},
    output::{Outcome, tell},
};

pub(super) fn play(mut app: App, room: Room, fast: bool) -> Outcome {
    let world = interruptible(&mut app);
    let verdict = play_headless(world, room, fast, tell)?;
    let printed = report(world, verdict);
    leave_room(world);
    printed
}

/// Has Ctrl+C say goodbye, as it does in a window.
pub(super) fn interruptible(app: &mut App) -> &mut World {
    #[cfg(any(unix, windows))]
    bevy::app::TerminalCtrlCHandlerPlugin.build(app);
    app.world_mut()
}

/// Prints a round's result line, or says why it has none.
pub(super) fn report(world: &mut World, verdict: Verdict) -> Outcome {
    if let Some((waits, ticks @ 1..)) = world.get_resource::<Room>().map(Room::waits) {
        let share = 100.0 * f64::from(waits) / f64::from(ticks);
        tell(format!("waited for others in {waits} of {ticks} ticks ({share:.2}%)"));
    }
    match verdict {
        Verdict::Decided(_) => {
            chainfall_core::check_hashable(world)?;
            let (mut result, path) = (ResultLine::of(world), recorded_path(world));
            // The round cannot be played again, so its result is printed even if its file failed.
            result.replay = path.as_ref().ok().cloned().flatten();
            print_result(&result).and(path.map(drop))
        }
        Verdict::Desync(desync) => Err(desync.to_string().into()),
        _ => Err(match world.resource::<Room>().problem() {
            Some(problem) => format!("the round broke off before its end: {problem}").into(),
            None => "the round broke off before its end".into(),
        }),
    }
}

//! Rounds with no window.

use std::time::Duration;

use bevy_ecs::prelude::*;
use chainfall_driver::{BoardMessage, Game, close_game, run_driver};
use chainfall_platform::{clock::Stopwatch, work::sleep};
use chainfall_rules::TICKS_PER_SECOND;

use crate::{News, Problem, Room, Verdict, interrupt::is_interrupted, leave_room, serve_room};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
const IDLE: Duration = Duration::from_millis(2);
const BRIEFLY: Duration = Duration::from_micros(100);

/// How much lost time is made up.
const CATCH_UP: Duration = Duration::from_millis(250);

/// How long the others get to hear the result before this side goes.
const LINGER: Duration = Duration::from_millis(800);

/// Waits in `room` for a round, always ready, and plays it to its verdict. The game and the room stay
/// in the world. With `fast` it runs as quickly as the peer allows, and otherwise in real time.
///
/// On an `AppExit`, as from Ctrl+C, it leaves the room and gives [`Problem::Interrupted`].
pub fn play_headless(
    world: &mut World,
    room: Room,
    fast: bool,
    tell: impl FnMut(News),
) -> Result<Verdict, Problem> {
    world.insert_resource(room);
    play_next_round(world, fast, tell)?.ok_or(Problem::ConnectionLost)
}

/// As [`play_headless`], in the room that the world has. `None` if a rated match is over instead.
pub fn play_next_round(
    world: &mut World,
    fast: bool,
    mut tell: impl FnMut(News),
) -> Result<Option<Verdict>, Problem> {
    close_game(world);
    let mut room = world.get_resource_mut::<Room>().ok_or(Problem::ConnectionLost)?;
    room.go_headless();
    // A spectator takes its pace from the players.
    let paced = !fast && room.seat().is_some();
    let clock = Stopwatch::start();
    let mut next_tick = Duration::ZERO;
    let mut ended_at = None;
    let mut was_queued = false;
    loop {
        if is_interrupted(world) {
            return verdict(world).map(Some).ok_or(Problem::Interrupted).inspect_err(|_| leave_room(world));
        }
        serve_room(world);
        let verdict = verdict(world);
        let mut room = world.get_resource_mut::<Room>().ok_or(Problem::ConnectionLost)?;
        if verdict.is_some() {
            if room.is_in_step() || ended_at.get_or_insert_with(Stopwatch::start).elapsed() > LINGER {
                return Ok(verdict);
            }
            sleep(IDLE);
            continue;
        }
        room.take_news().into_iter().for_each(&mut tell);
        if room.is_queued() && !std::mem::replace(&mut was_queued, true) {
            tell(News::Queued);
        }
        let now = clock.elapsed();
        if !room.is_playing() {
            if room.stakes().is_some_and(|stakes| stakes.ruling.is_some()) {
                return Ok(None);
            }
            room.problem().cloned().map_or(Ok(()), Err)?;
            room.set_ready(true);
            next_tick = now;
            sleep(IDLE);
        } else if paced && now < next_tick {
            sleep(IDLE.min(next_tick - now));
        } else {
            run_driver(world);
            world.resource_mut::<Messages<BoardMessage>>().clear();
            let room = world.resource::<Room>();
            if room.is_stalled() || room.seat().is_none() {
                sleep(if room.seat().is_some() && room.waiting() < TICK { BRIEFLY } else { IDLE });
            } else {
                next_tick = (next_tick + TICK).max(now.saturating_sub(CATCH_UP));
            }
        }
    }
}

/// A room keeps its last verdict after that round's game has been closed.
fn verdict(world: &World) -> Option<Verdict> {
    world.get_resource::<Room>()?.verdict().filter(|_| world.contains_resource::<Game>()).cloned()
}

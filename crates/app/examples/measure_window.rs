//! Measures the real window: frame time and the result of one match, or entities and memory over many.
//!
//! ```sh
//! cargo run -p chainfall_app --example measure_window -- play --p1 puyo:cpu3 --p2 mino:cpu3 --seed 1
//! SECONDS_AT_MOST=300 cargo run -p chainfall_app --example measure_window -- play --p1 mino:cpu5 --p2 mino:cpu3
//! REMATCHES=50 cargo run -p chainfall_app --example measure_window -- play --p1 puyo:cpu3 --p2 mino:cpu1 --seed 1
//! ```
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

use std::time::Instant;

use bevy::{ecs::entity::Entities, prelude::*};
use chainfall_core::Clock;
use chainfall_driver::{Game, Pace, ResultLine};
use chainfall_seats::LocalGame;
use cpu_time::ProcessTime;

const USUAL_SECONDS: u32 = 20;
const FAST_FORWARD_PERCENT: u32 = 4000;
/// Frames for which each result stays up, so that its effects are played too.
const LINGER: u32 = 15;

fn main() {
    chainfall_app::run(|app| {
        let seconds = number("SECONDS_AT_MOST").unwrap_or(USUAL_SECONDS);
        match number("REMATCHES") {
            Some(count) => app.add_systems(Last, (move || count).pipe(play_rematches)),
            None => app.add_systems(Last, (move || seconds).pipe(time_frames)),
        };
    });
}

fn number(variable: &str) -> Option<u32> {
    std::env::var(variable).ok()?.parse().ok()
}

struct Timing {
    began: (Instant, ProcessTime, u64),
    milliseconds: Vec<f32>,
}

/// Starts after the countdown, by which time the shaders are compiled.
fn time_frames(
    In(most_seconds): In<u32>,
    mut commands: Commands,
    time: Res<Time<Real>>,
    clock: Res<Clock>,
    game: If<Res<Game>>,
    mut timing: Local<Option<Timing>>,
    mut exit: MessageWriter<AppExit>,
) {
    if clock.elapsed == 0 {
        return;
    }
    let Some(Timing { began: (wall, processor, tick), milliseconds }) = &mut *timing else {
        *timing = Some(Timing {
            began: (Instant::now(), ProcessTime::now(), clock.tick),
            milliseconds: Vec::new(),
        });
        return;
    };
    milliseconds.push(time.delta_secs() * 1000.0);
    let (seconds, frames) = (wall.elapsed().as_secs_f32(), milliseconds.len());
    if seconds >= most_seconds as f32 || game.outcome.is_some() {
        milliseconds.sort_by(f32::total_cmp);
        let [median, slow] = [50, 99].map(|percent| milliseconds[frames * percent / 100]);
        println!(
            "{:.1} frames a second; median {median:.1} ms, 99th percentile {slow:.1} ms",
            frames as f32 / seconds
        );
        println!(
            "{:.1} ms of processor time a frame, all threads",
            processor.elapsed().as_secs_f32() * 1000.0 / frames as f32
        );
        println!("{:.1} ticks a second over {seconds:.1} s", (clock.tick - *tick) as f32 / seconds);
        commands.queue(|world: &mut World| println!("{}", serde_json::json!(ResultLine::of(world))));
        exit.write(AppExit::Success);
    }
}

fn play_rematches(
    In(wanted): In<u32>,
    mut commands: Commands,
    (game, local, images): (If<Res<Game>>, If<Res<LocalGame>>, Res<Assets<Image>>),
    entities: &Entities,
    mut pace: ResMut<Pace>,
    (mut played, mut lingered): (Local<u32>, Local<u32>),
) {
    pace.percent = FAST_FORWARD_PERCENT;
    *lingered = if game.outcome.is_some() { *lingered + 1 } else { 0 };
    if *lingered != LINGER {
        return;
    }
    let (entities, images) = (entities.count_spawned(), images.len());
    println!(
        "after {:2} rematches: {entities} entities, {images} images, {} resident",
        *played,
        resident_memory()
    );
    *played += 1;
    if *played > wanted {
        commands.write_message(AppExit::Success);
    } else {
        let mut rematch = local.after(&game);
        rematch.request.seed = rematch.request.seed.map(|seed| seed + 1);
        commands.queue(move |world: &mut World| rematch.begin(world));
    }
}

/// Only Linux tells.
fn resident_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or("unknown").trim().to_owned()
}

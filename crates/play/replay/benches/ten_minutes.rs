//! Reading, surveying, seeking and verifying ten minutes of puyo against mino.

use std::sync::LazyLock;

use bevy_app::App;
use chainfall_core::MatchRequest;
use chainfall_driver::{DriverPlugin, ResultLine, play_to_end};
use chainfall_replay::{Playback, RecordTo, Recording, Replay, ReplayPlugin};
use chainfall_rules::Rng;
use chainfall_seats::{LocalGame, Thinking};
use divan::Bencher;

const TICKS: u32 = 36_000;

/// Two CPUs, with attacks priced so high that neither loses.
static GAME: LazyLock<Replay> = LazyLock::new(|| {
    let mut request = MatchRequest::default();
    (request.seed, request.tick_limit) = (Some(1), Some(TICKS.into()));
    request.assignments.push("jammer.margin_seconds=600".into());
    let mut game =
        LocalGame::new(request, ["puyo:cpu3", "mino:cpu4"].iter().flat_map(|seat| seat.parse()).collect());
    game.request.seats.iter_mut().for_each(|seat| seat.rate = Some(9999));
    game.seating.thinking = Thinking::Inline;

    let mut app = app();
    game.begin(app.world_mut()).unwrap();
    play_to_end(app.world_mut());
    assert_eq!(ResultLine::of(app.world()).ticks, u64::from(TICKS), "the game must last");
    app.world().resource::<Recording>().replay().clone()
});

fn app() -> App {
    chainfall_gameplay::headless_app(|app| {
        app.insert_resource(RecordTo::Memory).add_plugins((DriverPlugin, ReplayPlugin));
    })
}

fn main() {
    println!("The file takes {} bytes.", GAME.to_bytes().len());
    divan::main();
}

#[divan::bench]
fn read(bencher: Bencher) {
    let bytes = GAME.to_bytes();
    bencher.bench(|| Replay::from_bytes(&bytes).unwrap());
}

/// What the viewer does once, a slice in each of its first frames.
#[divan::bench(sample_count = 5)]
fn survey(bencher: Bencher) {
    let mut app = app();
    bencher.bench_local(|| {
        Playback::begin(app.world_mut(), GAME.clone()).unwrap();
        Playback::survey(app.world_mut(), u64::MAX)
    });
}

/// To a random tick. The slowest sample is the one to read.
#[divan::bench(sample_count = 1000, sample_size = 1)]
fn seek(bencher: Bencher) {
    let (mut app, mut rng) = (app(), Rng::new(1, "seeks"));
    Playback::begin(app.world_mut(), GAME.clone()).unwrap();
    Playback::survey(app.world_mut(), u64::MAX);
    bencher.bench_local(|| Playback::seek(app.world_mut(), rng.below(TICKS).into()));
}

#[divan::bench(sample_count = 5)]
fn verify(bencher: Bencher) {
    let mut app = app();
    bencher.bench_local(|| GAME.verify(app.world_mut()).unwrap());
}

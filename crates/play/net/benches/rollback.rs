//! What one rollback costs in the middle of a game between two CPUs.

use chainfall_core::{Clock, MatchRequest, Snapshot, state_hash, step};
use chainfall_driver::{DriverPlugin, Game, Journal, run_driver};
use chainfall_seats::{LocalGame, Thinking};
use divan::{Bencher, black_box};

const PAIRINGS: [&str; 3] = ["puyo puyo", "puyo mino", "mino mino"];
const TICKS: usize = 8;

fn main() {
    divan::main();
}

/// Restores a snapshot and plays eight ticks again, with all that an online round adds to that: a
/// snapshot after each tick, and one state hash. Each sample is another stretch of the game.
#[divan::bench(args = PAIRINGS, sample_count = 2000, sample_size = 1)]
fn restore_and_rerun_8_ticks(bencher: Bencher, pairing: &str) {
    let mut app = chainfall_gameplay::headless_app(|app| _ = app.add_plugins(DriverPlugin));
    let world = app.world_mut();
    let seats = pairing.split(' ').map(|style| format!("{style}:cpu3").parse().unwrap());
    let mut game = LocalGame::new(MatchRequest::default(), seats.collect());
    (game.request.seed, game.request.tick_limit) = (Some(1), Some(3600));
    game.seating.thinking = Thinking::Inline;
    game.begin(world).unwrap();

    let mut starts = Vec::new();
    while world.resource::<Game>().outcome.is_none() {
        let clock = *world.resource::<Clock>();
        starts.extend((clock.countdown == 0).then(|| (clock.tick, Snapshot::take(world))));
        (0..TICKS).for_each(|_| run_driver(world));
    }
    starts.pop();
    let journal = world.resource::<Journal>().clone();

    let mut stretches = starts.iter().cycle();
    bencher.bench_local(|| {
        let (first, snapshot) = stretches.next().unwrap();
        snapshot.restore(world);
        for tick in (*first..).take(TICKS) {
            step(world, journal.buttons(tick).unwrap());
            black_box(Snapshot::take(world));
        }
        state_hash(world)
    });
}

//! Ticks a second for two boards and for four with no window, on random buttons, restarts included.

use chainfall_core::{MAX_SEATS, MatchSetup, Round, start_round, step};
use chainfall_rules::{Button, Buttons, Rng, Rules, Style};
use divan::{Bencher, counter::ItemsCount};

const TICKS: usize = 10_000;

fn main() {
    divan::main();
}

#[divan::bench(args = ["puyo puyo", "puyo mino", "mino mino", "puyo mino puyo mino"], sample_count = 30)]
fn ticks(bencher: Bencher, pairing: &str) {
    let styles: Vec<Style> = pairing.split(' ').flat_map(str::parse).collect();
    let mut rules = Rules::classic();
    rules.round.countdown_ticks = 0;
    let setup = MatchSetup::new(rules, 1, &styles);

    let mut rng = Rng::new(1, "buttons");
    let mut held = || -> Buttons { Button::ALL.iter().copied().filter(|_| rng.chance(8)).collect() };
    let buttons: Vec<_> = (0..TICKS).map(|_| [(); MAX_SEATS].map(|()| held())).collect();

    let mut app = chainfall_gameplay::headless_app(|_| {});
    let world = app.world_mut();
    start_round(world, setup.clone());
    bencher.counter(ItemsCount::new(TICKS)).bench_local(|| {
        for buttons in &buttons {
            if world.resource::<Round>().is_over() {
                start_round(world, setup.clone());
            }
            step(world, buttons);
        }
    });
}

//! Measures the CPUs in real games, on one thread:
//!
//! ```text
//! cargo run --release -p chainfall_seats --example ladder -- puyo                      # each level against the one below
//! cargo run --release -p chainfall_seats --example ladder -- puyo:cpu5 puyo:cpu5,blind # two contestants
//! cargo run --release -p chainfall_seats --example ladder -- puyo:cpu5 pieces=50       # one, alone
//! ```
//!
//! The options are `games=N` (30), `seed=N` (1), `pieces=N` (50, alone), `pps=X`, `rules=NAME`,
//! `set=KEY=VALUE` and `each`, which prints every game. See [`Contestant`] for what may follow a seat.

mod contestant;
mod report;

use std::{env, error::Error};

use chainfall_core::{Catalog, MatchRequest, SeatSetup};
use chainfall_driver::{
    DriverPlugin, Game, GameKind, Holder, LocalDriver, Player, ResultLine, begin_game, play_to_end,
};
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_seats::{BotPlayer, Thinking};
use contestant::Contestant;

struct Series {
    request: MatchRequest,
    first_seed: u64,
    games: u64,
    solo_pieces: u32,
    pace: Option<f64>,
    print_each: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut series = Series {
        request: MatchRequest::default(),
        first_seed: 1,
        games: 30,
        solo_pieces: 50,
        pace: None,
        print_each: false,
    };
    let (mut pairings, mut contestants) = (Vec::new(), Vec::new());
    for argument in env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("games", value) => series.games = value.parse()?,
            ("seed", value) => series.first_seed = value.parse()?,
            ("pieces", value) => series.solo_pieces = value.parse()?,
            ("pps", value) => series.pace = Some(value.parse()?),
            ("rules", value) => series.request.rule_set = Some(value.into()),
            ("set", value) => series.request.assignments.push(value.into()),
            ("each", _) => series.print_each = true,
            (style @ ("puyo" | "mino"), _) => {
                for level in 2..=5 {
                    pairings.push(vec![
                        format!("{style}:cpu{level}").parse()?,
                        format!("{style}:cpu{}", level - 1).parse()?,
                    ]);
                }
            }
            _ => contestants.push(argument.parse()?),
        }
    }
    pairings.extend(contestants.chunks(2).map(<[Contestant]>::to_vec));
    if pairings.is_empty() || series.games == 0 {
        return Err("name a style or one or two seats, and play at least one game".into());
    }
    for pairing in pairings {
        report::print(&pairing, &series.play(&pairing)?);
    }
    Ok(())
}

impl Series {
    fn play(&self, contestants: &[Contestant]) -> Result<Vec<ResultLine>, Box<dyn Error>> {
        let mut app = chainfall_gameplay::headless_app(|app| _ = app.add_plugins(DriverPlugin));
        let mut request = self.request.clone();
        request.seats = contestants.iter().map(|contestant| SeatSetup::new(contestant.style)).collect();
        request.piece_limit = (contestants.len() == 1).then_some(self.solo_pieces);
        request.tick_limit = (contestants.len() > 1).then_some(600 * u64::from(TICKS_PER_SECOND));
        let mut results = Vec::new();
        for seed in (0..self.games).map(|game| self.first_seed.wrapping_add(game)) {
            request.seed = Some(seed);
            let world = app.world_mut();
            let setup = world.resource::<Catalog>().prepare(&request)?;
            let player = |contestant: &Contestant| -> Box<dyn Player> {
                Box::new(BotPlayer::new(
                    contestant.bot(&setup, self.pace.is_some()),
                    Thinking::Inline,
                    self.pace,
                ))
            };
            let driver = LocalDriver(contestants.iter().map(player).collect());
            let holders = contestants.iter().map(|contestant| Holder::Cpu(contestant.level.number()));
            begin_game(world, setup, Game::new(GameKind::Local, holders.collect::<Vec<_>>()), driver);
            play_to_end(world);
            let result = ResultLine::of(world);
            if self.print_each {
                report::print_game(&result);
            }
            results.push(result);
        }
        Ok(results)
    }
}

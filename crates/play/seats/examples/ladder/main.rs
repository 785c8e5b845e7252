//! Measures the CPUs in real games, on one thread:
//!
//! ```text
//! cargo run --release -p chainfall_seats --example ladder -- puyo                      # each level against the one below
//! cargo run --release -p chainfall_seats --example ladder -- puyo:cpu5 puyo:cpu5,blind # two contestants
//! cargo run --release -p chainfall_seats --example ladder -- puyo:cpu5 pieces=50       # one, alone
//! cargo run --release -p chainfall_seats --example ladder -- dials=puyo                # 50 against 0, 100 against 50...
//! cargo run --release -p chainfall_seats --example ladder -- habits=mino               # each habit against none
//! ```
//!
//! `dials` takes `from=N` (0), `to=N` (500), `by=N` (50) and `habit=NAME`, and `habits` takes `dial=N` (300),
//! all written before it.
//!
//! The options are `games=N` (30), `seed=N` (1), `pieces=N` (50, alone), `pps=X`, `rules=NAME`,
//! `set=KEY=VALUE`, `each`, which prints every game, and `trace`, which prints what happens to mino boards.
//! See [`Contestant`] for what may follow a seat.
//!
//! With `tune=ROUNDS [step=X]` it tunes the first seat's puyo weights instead, against the second seat or
//! else against itself, and prints them.

mod contestant;
mod report;
mod series;
mod trace;
mod traits;
mod tune;

use std::{env, error::Error, mem, num::NonZeroU16};

use chainfall_bot::Habit;
use chainfall_rules::Style;
use contestant::Contestant;
use series::Series;

fn main() -> Result<(), Box<dyn Error>> {
    let mut series = Series::new();
    let (mut games, mut first_seed, mut print_each, mut pace) = (30, 1u64, false, None);
    let (mut rounds, mut step) = (None, 1.0);
    let (mut pairings, mut contestants) = (Vec::new(), Vec::new());
    let (mut from, mut to, mut by, mut dial, mut habit) = (0u16, 500, 50u16, 300, Habit::Balanced);
    for argument in env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("games", value) => games = value.parse()?,
            ("seed", value) => first_seed = value.parse()?,
            ("pieces", value) => series.solo_pieces = value.parse()?,
            ("pps", value) => pace = Some(value.parse()?),
            ("rules", value) => series.request.rule_set = Some(value.into()),
            ("set", value) => series.request.assignments.push(value.into()),
            ("each", _) => print_each = true,
            ("trace", _) => series.traces = true,
            ("tune", value) => rounds = Some(value.parse()?),
            ("step", value) => step = value.parse()?,
            ("from", value) => from = value.parse()?,
            ("to", value) => to = value.parse()?,
            ("by", value) => by = value.parse::<NonZeroU16>()?.get(),
            ("dial", value) => dial = value.parse()?,
            ("habit", name) => habit = contestant::habit_named(name)?,
            ("dials", style) => {
                let style: Style = style.parse()?;
                for upper in (from..=to).step_by(by.into()).skip(1) {
                    pairings.push(vec![
                        Contestant::at(style, upper, habit)?,
                        Contestant::at(style, upper - by, habit)?,
                    ]);
                }
            }
            ("habits", style) => {
                let style: Style = style.parse()?;
                for &habit in Habit::ALL.iter().filter(|habit| habit.style().is_none_or(|own| own == style)) {
                    pairings.push(vec![
                        Contestant::at(style, dial, habit)?,
                        Contestant::at(style, dial, Habit::Balanced)?,
                    ]);
                }
            }
            (style @ ("puyo" | "mino"), _) => {
                let seat = |level| format!("{style}:cpu{level}").parse();
                for level in 2..=5 {
                    pairings.push(vec![seat(level)?, seat(level - 1)?]);
                }
            }
            _ => contestants.push(argument.parse()?),
        }
    }
    pairings.extend(contestants.chunks(2).map(<[Contestant]>::to_vec));
    pairings.iter_mut().flatten().for_each(|contestant| contestant.pace = contestant.pace.or(pace));
    if pairings.is_empty() || games == 0 {
        return Err("name a style or one or two seats, and play at least one game".into());
    }
    if let Some(rounds) = rounds {
        return tune::tune(&mut series, &pairings[0], rounds, step, first_seed);
    }
    for pairing in pairings {
        let mut results = Vec::new();
        for game in 0..games {
            let result = series.play(&pairing, first_seed.wrapping_add(game))?;
            if print_each {
                report::print_game(&result);
            }
            results.push(result);
        }
        report::print(&pairing, &results);
        report::print_traits(pairing[0].style, &mem::take(&mut series.traits), &results);
    }
    Ok(())
}

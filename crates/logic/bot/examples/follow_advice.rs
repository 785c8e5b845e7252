//! Measures the puyo advice by always taking it until it fires a long chain, with each budget or the ones given:
//!
//! ```text
//! cargo run --release -p chainfall_bot --example follow_advice -- [FUTURES/WIDTH/DEPTH ...]
//! ```
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

use std::{env, error::Error, time::Instant};

use chainfall_bot::puyo::{Budget, advise};
use chainfall_rules::{
    Queue, Rules,
    puyo::{Field, Pair},
};

const GAMES: u32 = 10;
const MOST_PAIRS: u32 = 100;
const LONG_CHAIN: u32 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let mut budgets = Vec::new();
    for argument in env::args().skip(1) {
        budgets.push(argument.parse()?);
    }
    if budgets.is_empty() {
        budgets = vec![Budget::QUICK, Budget::NORMAL];
    }
    for budget in budgets {
        let start = Instant::now();
        let (points, pairs): (Vec<u32>, Vec<u32>) =
            (1..=GAMES).map(|seed| follow(seed.into(), budget)).unzip();
        let [points, pairs] = [points, pairs].map(|all| all.iter().sum::<u32>());
        let each = start.elapsed() / pairs;
        println!("{budget:?}: {} points after {} pairs, {each:.1?} a move", points / GAMES, pairs / GAMES);
    }
    Ok(())
}

/// The points of the first long chain, or 0 if there is none, and the pairs played.
fn follow(seed: u64, budget: Budget) -> (u32, u32) {
    let rules = Rules::classic();
    let (mut queue, mut field) = (Queue::<Pair>::dealt(seed, &rules), Field::default());
    for played in 1..=MOST_PAIRS {
        let pairs: Vec<_> = queue.iter().take(1 + rules.puyo.next as usize).collect();
        match advise(&field, &pairs, &rules, budget).first() {
            Some(advice) if advice.fires.links >= LONG_CHAIN => return (advice.fires.points, played),
            Some(advice) => field = advice.field,
            None => return (0, played),
        }
        queue.take(&rules);
    }
    (0, MOST_PAIRS)
}

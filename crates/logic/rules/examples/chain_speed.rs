//! Times the chain simulator against another program that answers `PROGRAM CELLS N` like the `chain`
//! probe, with every set of instructions that this processor has:
//!
//! ```text
//! cargo run --release -p chainfall_rules --example chain_speed -- PROGRAM
//! ```
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

use std::{
    env,
    error::Error,
    hint::black_box,
    process::Command,
    time::{Duration, Instant},
};

use chainfall_rules::{
    Rng, Rules,
    puyo::{Cell, Colour, Field, HEIGHT, Instructions, WIDTH},
    ruleset::PuyoRules,
};

/// From the performance tests of puyoai.
const NINETEEN: &str =
    ".G.BRG GBRRYR RRYYBY RGYRBR YGYRBY YGBGYR GRBGYR BRBYBY RYYBYY BRBYBR BGBYRR YGBGBG RBGBGG";

fn main() -> Result<(), Box<dyn Error>> {
    let program = env::args().nth(1).ok_or("name the program to compare with")?;
    let rules = Rules::classic().puyo;
    let nineteen = Field::from_rows(&NINETEEN.split(' ').collect::<Vec<_>>())?;
    let sets = Instructions::available();
    for (name, fields, runs, rounds) in
        [("19-chain", vec![nineteen], 10_000, 25), ("varied", varied(&rules), 10_000, 3)]
    {
        let (mut theirs, mut ours) = (Duration::ZERO, vec![Duration::ZERO; sets.len()]);
        for field in &fields {
            // The best of several alternating rounds leaves out what else the machine is doing.
            let (mut start_up, mut whole, mut best) =
                (Duration::MAX, Duration::MAX, vec![Duration::MAX; sets.len()]);
            for _ in 0..rounds {
                start_up = start_up.min(time_program(&program, field, 1, &rules)?);
                whole = whole.min(time_program(&program, field, runs + 1, &rules)?);
                for (best, &set) in best.iter_mut().zip(&sets) {
                    *best = time_set(set, field, runs, &rules).min(*best);
                }
            }
            theirs += whole.saturating_sub(start_up);
            ours.iter_mut().zip(best).for_each(|(sum, best)| *sum += best);
        }
        let nanos = |time: Duration| time.as_nanos() / u128::from(runs) / fields.len() as u128;
        println!("{name}: {program} takes {} ns a field", nanos(theirs));
        for (set, ours) in sets.iter().zip(ours) {
            println!("  {set:12} {:5} ns {:5.1} times", nanos(ours), theirs.div_duration_f64(ours));
        }
    }
    Ok(())
}

/// Random fields with 0 to 9 links, four of each length; every second one has jammers.
fn varied(rules: &PuyoRules) -> Vec<Field> {
    let (mut rng, mut fields) = (Rng::new(1, "varied fields"), Vec::new());
    while fields.len() < 40 {
        let (mut field, least_height) = (Field::default(), rng.below(10));
        for x in 0..WIDTH {
            for y in 0..(least_height + rng.below(5)) as usize {
                let jammer = fields.len() % 2 == 1 && rng.chance(10);
                field.set(
                    x,
                    y,
                    if jammer { Cell::Jammer } else { Cell::Colour(Colour::ALL[rng.below(4) as usize]) },
                );
            }
        }
        if { field }.resolve(rules).links as usize == fields.len() / 4 {
            fields.push(field);
        }
    }
    fields
}

fn time_set(set: Instructions, field: &Field, runs: u32, rules: &PuyoRules) -> Duration {
    let start = Instant::now();
    for _ in 0..runs {
        black_box(set.resolve(&mut black_box(*field), rules));
    }
    start.elapsed()
}

fn time_program(program: &str, field: &Field, runs: u32, rules: &PuyoRules) -> Result<Duration, String> {
    let cells = format!("{:.>1$}", field.to_rows().concat(), WIDTH * HEIGHT);
    let start = Instant::now();
    let output = Command::new(program).args([&cells, &runs.to_string()]).output();
    let time = start.elapsed();
    let output = output.map_err(|cause| format!("cannot run {program}: {cause}"))?;
    let (answer, chain) = (String::from_utf8_lossy(&output.stdout), { *field }.resolve(rules));
    if answer.trim() != format!("{} {}", chain.links, chain.points) {
        return Err(format!("{program} answers `{}` for {cells}, not {chain:?}", answer.trim()));
    }
    Ok(time)
}

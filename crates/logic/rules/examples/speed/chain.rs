//! `chain CELLS N [SET]`: resolves and scores one puyo field N times.

use std::hint::black_box;

use chainfall_rules::{
    Rules,
    puyo::{Field, HEIGHT, Instructions, WIDTH},
    text::excerpt,
};

/// Returns the links and the points of one run. SET names the instructions, if not the fastest.
pub fn run(arguments: &[String]) -> Result<String, String> {
    let (cells, count, set) = match arguments {
        [cells, count] => (cells, count, Instructions::fastest()),
        [cells, count, name] => (cells, count, named_set(name)?),
        _ => return Err("write `chain CELLS N`".to_owned()),
    };
    let count: u64 = count.parse().map_err(|_| format!("`{}` is not a number of runs", excerpt(count)))?;
    let letters: Vec<char> = cells.chars().collect();
    if letters.len() != WIDTH * HEIGHT {
        return Err(format!("CELLS must be {} letters, not {}", WIDTH * HEIGHT, letters.len()));
    }
    let rows: Vec<String> = letters.chunks(WIDTH).map(|row| row.iter().collect()).collect();
    let field = Field::from_rows(&rows).map_err(|cause| cause.to_string())?;

    let rules = Rules::classic().puyo;
    let resolve = || black_box(set.resolve(&mut black_box(field), &rules));
    for _ in 1..count {
        resolve();
    }
    let chain = resolve();
    Ok(format!("{} {}", chain.links, chain.points))
}

fn named_set(name: &str) -> Result<Instructions, String> {
    let sets = Instructions::available();
    sets.iter().copied().find(|set| set.to_string().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = sets.iter().map(ToString::to_string).collect();
        format!("this processor has no set `{}`; it has {}", excerpt(name), names.join(", "))
    })
}

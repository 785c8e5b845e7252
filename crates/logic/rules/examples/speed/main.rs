//! Speed probes that run the code which the CPU uses. Time them from outside:
//!
//! ```text
//! cargo run --release -p chainfall_rules --example speed -- perft IOLJS
//! ```

mod chain;
mod perft;

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    let words: Vec<String> = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = match words.split_first() {
        Some((probe, arguments)) if probe == "chain" => chain::run(arguments),
        Some((probe, arguments)) if probe == "perft" => perft::run(arguments),
        _ => {
            eprintln!("usage: speed chain CELLS N | speed perft QUEUE");
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(line) => {
            println!("{line}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

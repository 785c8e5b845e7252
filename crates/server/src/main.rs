//! The server's command line.

use std::{
    error::Error,
    io::{IsTerminal, stderr},
    process::ExitCode,
};

use chainfall_server::{Chore, Config, Running};
use clap::Parser;
use tracing_subscriber::{EnvFilter, filter::LevelFilter};

/// Serve Chainfall's browser build, rooms, rated matches and leaderboards
#[derive(Parser)]
#[command(name = "chainfall-server", version)]
struct Cli {
    #[command(subcommand)]
    chore: Option<Chore>,
    #[command(flatten)]
    config: Config,
}

fn main() -> ExitCode {
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(stderr)
        .with_ansi(stderr().is_terminal())
        .init();
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("chainfall-server: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { chore, config }: Cli) -> Result<(), Box<dyn Error>> {
    match chore {
        Some(chore) => eprintln!("{}", chore.carry_out(&config.data)?),
        None => Running::start(config)?.serve_until_signal(|url| eprintln!("listening on {url}"))?,
    }
    Ok(())
}

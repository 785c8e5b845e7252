//! The server's command line.

use std::{
    error::Error,
    io::{IsTerminal, stderr},
    process::ExitCode,
};

use chainfall_server::{Config, Running};
use clap::Parser;
use tracing_subscriber::{EnvFilter, filter::LevelFilter};

/// Serve Chainfall's browser build, and relay rooms that a link leads to
#[derive(Parser)]
#[command(name = "chainfall-server", version)]
struct Cli {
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
    match serve(Cli::parse().config) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("chainfall-server: {error}");
            ExitCode::FAILURE
        }
    }
}

fn serve(config: Config) -> Result<(), Box<dyn Error>> {
    let server = Running::start(config)?;
    server.serve_until_signal(|url| eprintln!("listening on {url}"))?;
    Ok(())
}

use std::io;

use chainfall_bot::Level;
use chainfall_core::Catalog;
use clap::Args;

use crate::{
    launch::Launcher,
    options::GameOptions,
    output::{Outcome, tell},
};

/// Run the mino CPU as a Tetris Bot Protocol bot, on standard input and output
#[derive(Args)]
pub(super) struct Tbp {
    /// How far it searches, from 1 to 5
    #[arg(long, value_name = "N", default_value = "5", value_parser = level)]
    level: Level,
    #[command(flatten)]
    options: GameOptions,
}

impl Tbp {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        let request = launcher.request(&self.options);
        let rules = launcher.headless().world().resource::<Catalog>().rules_for(&request)?;
        let mut skipped = 0u64;
        chainfall_tbp::serve(io::stdin().lock(), io::stdout().lock(), &rules, self.level, |complaint| {
            skipped += 1;
            tell(complaint);
        })?;
        if skipped == 0 { Ok(()) } else { Err(format!("lines that could not be followed: {skipped}").into()) }
    }
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("write a level from 1 to 5")
}

use bevy::prelude::*;
use chainfall_core::Catalog;
use chainfall_lab::{PageError, Positions, PositionsError, open_lab};
use chainfall_platform::IN_BROWSER;
use clap::Args;

use super::import::read_argument;
use crate::{
    launch::Launcher,
    options::GameOptions,
    output::{Outcome, tell_failure},
};

/// Open the practice lab
#[derive(Args)]
pub(super) struct Lab {
    /// A fumen, a link to the lab or a puyo simulator, or a file of scenarios; - is standard input
    #[arg(value_name = "TEXT|FILE")]
    text: Vec<String>,
    #[command(flatten)]
    options: GameOptions,
}

impl Lab {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        // A mistake on the command line is reported there, before any window opens.
        let request = launcher.request(&self.options);
        let headless = launcher.headless();
        let catalog = headless.world().resource::<Catalog>();
        catalog.rules_for(&request)?;
        let read = |text: &str| {
            Positions::read(text, &request, catalog).map_err(|error| match error {
                PositionsError::Page(PageError::Import(error)) => error.into(),
                other => other.into(),
            })
        };
        let mut positions = (!self.text.is_empty()).then(|| read_argument(&self.text, read)).transpose()?;
        drop(headless);

        launcher.window(|app| {
            // The rules in someone's link are for that position, and not for the games played after it.
            if !IN_BROWSER || positions.is_none() {
                app.insert_resource(request);
            }
            app.add_systems(PostStartup, move |world: &mut World| {
                let opened = match positions.take() {
                    Some(positions) => positions.open(world),
                    None => open_lab(world, Vec::new()),
                };
                if let Err(error) = opened {
                    tell_failure(error);
                    world.write_message(AppExit::error());
                }
            });
        })
    }
}

use bevy::prelude::*;
use chainfall_core::Catalog;
use chainfall_lab::{Page, PageError, open_lab};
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
    /// A fumen, a link to a puyo simulator, or a file of scenarios; - is standard input
    #[arg(value_name = "TEXT|FILE")]
    text: Vec<String>,
    #[command(flatten)]
    options: GameOptions,
}

impl Lab {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        // A mistake on the command line is reported there, before any window opens.
        let request = launcher.request(&self.options);
        let rules = launcher.headless().world().resource::<Catalog>().rules_for(&request)?;
        let read = |text: &str| {
            Page::read_all(text, &rules).map_err(|error| match error {
                PageError::Import(error) => error.into(),
                other => other.into(),
            })
        };
        let mut pages = if self.text.is_empty() { Vec::new() } else { read_argument(&self.text, read)? };

        launcher.window(|app| {
            app.insert_resource(request).add_systems(PostStartup, move |world: &mut World| {
                if let Err(error) = open_lab(world, std::mem::take(&mut pages)) {
                    tell_failure(error);
                    world.write_message(AppExit::error());
                }
            });
        })
    }
}

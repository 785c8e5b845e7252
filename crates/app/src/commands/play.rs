use bevy::prelude::*;
use chainfall_seats::SeatSpec;
use clap::Args;

use crate::{
    launch::Launcher,
    options::{GameOptions, SeatOptions},
    output::{Outcome, tell_failure},
};

/// Go straight into a game
#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    seats: SeatOptions,
    /// The wins that take the match
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=99))]
    first_to: u32,
    /// Open the debug panel
    #[cfg(feature = "debug")]
    #[arg(long)]
    debug: bool,
    #[command(flatten)]
    options: GameOptions,
}

impl Play {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        let request = launcher.request(&self.options);
        let mut game = self.seats.game(request.clone())?;
        game.first_to = self.first_to;
        // A mistake on the command line is reported there, before any window opens.
        game.seats.iter().try_for_each(SeatSpec::check)?;
        game.prepare(launcher.headless().world())?;

        launcher.window(|app| {
            #[cfg(feature = "debug")]
            {
                app.world_mut().resource_mut::<chainfall_debug::DebugPanel>().open = self.debug;
            }
            app.insert_resource(request).add_systems(PostStartup, move |world: &mut World| {
                if let Err(error) = game.begin(world) {
                    tell_failure(error);
                    world.write_message(AppExit::error());
                }
            });
        })
    }
}

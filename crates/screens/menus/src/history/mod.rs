//! Every game that a person finished here, with averages and a graph.

mod csv;
mod log;
mod played;
mod screen;

use bevy::prelude::*;
use chainfall_driver::RoundEnded;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(screen::plugin).add_observer(|_: On<RoundEnded>, mut commands: Commands| {
        commands.queue(|world: &mut World| log::append(world, &played::Played::of_round(world)));
    });
}

//! Commands that wait for the moves pressed before them, which reach the board only as it ticks.

use std::collections::VecDeque;

use bevy::prelude::*;
use chainfall_driver::{Pace, People};

use crate::command::LabCommand;

#[derive(Resource, Default)]
struct Agenda(VecDeque<InTurn>);

/// Runs a command once the board has had so many presses.
pub(crate) struct InTurn {
    pub after_presses: u64,
    pub command: LabCommand,
}

impl Command for InTurn {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.get_resource_or_init::<Agenda>().0.push_back(self);
        run_due(world);
    }
}

pub(crate) fn run_due(world: &mut World) {
    while let Some(due) = take_due(world) {
        due.command.apply(world);
    }
}

fn take_due(world: &mut World) -> Option<InTurn> {
    let queue = &world.resource::<People>().0[0].queue;
    let (taken, queued) = (queue.presses_taken(), queue.presses_queued());
    // A board that stands still takes no presses, so there is nothing to wait for.
    let waits = taken < queued && world.resource::<Pace>().is_running();
    world.get_resource_mut::<Agenda>()?.0.pop_front_if(|next| !waits || next.after_presses <= taken)
}

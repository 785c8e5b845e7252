use bevy_ecs::prelude::*;
use chainfall_core::{Edit, Round};
use chainfall_rules::Buttons;

use crate::{Driver, Game, advance, apply_edit};

/// Whatever holds one seat's controller on this machine.
pub trait Player: Send + Sync + 'static {
    /// The buttons to hold in the coming tick. The round may have been rewound since the last call.
    fn buttons(&mut self, world: &mut World, seat: usize) -> Buttons;

    /// Why it has given up, if it has.
    fn forfeit(&self) -> Option<String> {
        None
    }
}

/// Plays a game whose seats are all on this machine, one player for each.
pub struct LocalDriver(pub Vec<Box<dyn Player>>);

impl Driver for LocalDriver {
    fn drive(&mut self, world: &mut World, ticks_due: u32) {
        for _ in 0..ticks_due {
            if world.resource::<Round>().is_over() {
                return;
            }
            let mut buttons = Vec::with_capacity(self.0.len());
            for (seat, player) in self.0.iter_mut().enumerate() {
                buttons.push(player.buttons(world, seat));
                if let Some(reason) = player.forfeit()
                    && let Some(entry) = world.resource_mut::<Game>().seats.get_mut(seat)
                    && entry.forfeit.replace(reason).is_none()
                {
                    apply_edit(world, Edit::Forfeit { seat });
                }
            }
            advance(world, &buttons);
        }
    }
}

use bevy_ecs::prelude::*;
use chainfall_core::{Edit, Round};

use crate::{Driver, Game, Player, advance, apply_edit};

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

use bevy_ecs::prelude::*;
use chainfall_rules::{Buttons, Handling, Style};

use crate::{InputQueue, Player};

/// One person at this machine. Devices fill the queue, and settings the handling.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Person {
    /// Their presses and releases.
    pub queue: InputQueue,
    /// Their handling on a puyo board.
    pub puyo: Handling,
    /// Their handling on a mino board.
    pub mino: Handling,
}

impl Person {
    /// Their handling for a style.
    pub const fn handling(&self, style: Style) -> Handling {
        match style {
            Style::Puyo => self.puyo,
            Style::Mino => self.mino,
        }
    }
}

/// The people who can play at this machine. Someone playing alone is the first, whatever the seat.
#[derive(Resource, Clone, Debug, Default)]
pub struct People(pub [Person; 2]);

/// Plays a seat with the buttons of the person at this place in [`People`].
pub struct PersonPlayer(pub usize);

impl Player for PersonPlayer {
    fn buttons(&mut self, world: &mut World, _seat: usize) -> Buttons {
        world
            .resource_mut::<People>()
            .0
            .get_mut(self.0)
            .map_or(Buttons::NONE, |person| person.queue.take_tick())
    }
}

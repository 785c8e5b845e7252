use bevy_ecs::prelude::*;
use chainfall_core::{Clock, Edit};
use chainfall_rules::Buttons;

use crate::Game;

/// Everything that has gone into the present round. With its set-up, this is the whole game.
///
/// A *tick* here is [`Clock::tick`] before the step: edits at tick `n` come first, then buttons `n`.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    seats: usize,
    buttons: Vec<Buttons>,
    edits: Vec<(u64, Edit)>,
}

impl Journal {
    /// An empty journal for this many seats.
    pub const fn new(seats: usize) -> Self {
        Self { seats, buttons: Vec::new(), edits: Vec::new() }
    }

    /// How many ticks it holds.
    pub fn ticks(&self) -> u64 {
        (self.buttons.len() / self.seats.max(1)) as u64
    }

    /// Each seat's buttons in one tick.
    pub fn buttons(&self, tick: u64) -> Option<&[Buttons]> {
        self.buttons.chunks(self.seats.max(1)).nth(usize::try_from(tick).ok()?)
    }

    /// Every edit with its tick, in order.
    pub fn edits(&self) -> &[(u64, Edit)] {
        &self.edits
    }

    /// Adds the next tick; a seat that is left out holds nothing.
    pub fn push(&mut self, buttons: &[Buttons]) {
        self.buttons.extend((0..self.seats).map(|seat| buttons.get(seat).copied().unwrap_or_default()));
    }

    /// Adds an edit that comes before the next tick.
    pub fn push_edit(&mut self, edit: Edit) {
        self.edits.push((self.ticks(), edit));
    }

    /// Forgets the buttons and edits from `tick` on.
    pub fn truncate(&mut self, tick: u64) {
        self.buttons.truncate(tick.min(self.ticks()) as usize * self.seats);
        self.edits.retain(|&(at, _)| at < tick);
    }
}

/// Changes the live round and notes the change, so that its replay still verifies.
pub fn apply_edit(world: &mut World, edit: Edit) {
    edit.apply(world);
    let tick = world.resource::<Clock>().tick;
    world.resource_mut::<Journal>().edits.push((tick, edit));
    if let Some(mut game) = world.get_resource_mut::<Game>() {
        game.assisted |= !matches!(edit, Edit::Forfeit { .. });
    }
}

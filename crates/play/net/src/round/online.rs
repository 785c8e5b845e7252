use std::time::Duration;

use bevy_ecs::world::World;

use super::{Departure, Duel, Verdict, Watch};

/// A round from either point of view.
pub(crate) enum OnlineRound {
    Duel(Box<Duel>),
    Watch(Watch),
}

impl OnlineRound {
    pub fn tick(&mut self, world: &mut World, now: Duration) {
        match self {
            Self::Duel(duel) => duel.tick(world, now),
            Self::Watch(watch) => watch.tick(world),
        }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        match self {
            Self::Duel(duel) => duel.verdict.as_ref(),
            Self::Watch(watch) => watch.verdict.as_ref(),
        }
    }

    pub fn is_catching_up(&self) -> bool {
        match self {
            Self::Duel(duel) => duel.is_catching_up(),
            Self::Watch(watch) => watch.is_catching_up(),
        }
    }

    /// Nothing more will come from the other side.
    pub fn cut_off(&mut self, departure: Departure) {
        match self {
            Self::Duel(duel) => duel.cut_off(departure),
            Self::Watch(watch) => watch.cut_off(),
        }
    }
}

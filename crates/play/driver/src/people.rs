use bevy_ecs::{prelude::*, system::SystemParam};
use chainfall_core::MAX_SEATS;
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

    /// The person at this place, from 0. Someone playing alone is the first, whatever the seat.
    pub fn at(world: &World, place: usize) -> Option<&Self> {
        world.resource::<People>().0.iter().chain(&world.resource::<MorePeople>().0).nth(place)
    }

    /// The same, to change them.
    pub fn at_mut(world: &mut World, place: usize) -> Option<&mut Self> {
        match place.checked_sub(FIRST_PEOPLE) {
            None => world.resource_mut::<People>().into_inner().0.get_mut(place),
            Some(place) => world.resource_mut::<MorePeople>().into_inner().0.get_mut(place),
        }
    }
}

/// Mods rely on the length of [`People`], so those beyond it have a resource of their own.
const FIRST_PEOPLE: usize = 2;

/// The first two people at this machine. [`Everyone`] and [`Person::at`] reach them all.
#[derive(Resource, Clone, Debug, Default)]
pub struct People(pub [Person; FIRST_PEOPLE]);

#[doc(hidden)]
#[derive(Resource, Debug, Default)]
pub struct MorePeople([Person; MAX_SEATS - FIRST_PEOPLE]);

/// All the people who can play at this machine, one for each seat that a round can have.
#[derive(SystemParam)]
pub struct Everyone<'w>(ResMut<'w, People>, ResMut<'w, MorePeople>);

impl Everyone<'_> {
    /// Each of them, in order.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.0.0.iter_mut().chain(&mut self.1.0)
    }

    /// The person at this place, from 0.
    pub fn get_mut(&mut self, place: usize) -> Option<&mut Person> {
        self.iter_mut().nth(place)
    }
}

/// Plays a seat with the buttons of the person at this [place](Person::at).
pub struct PersonPlayer(pub usize);

impl Player for PersonPlayer {
    fn buttons(&mut self, world: &mut World, _seat: usize) -> Buttons {
        Person::at_mut(world, self.0).map_or(Buttons::NONE, |person| person.queue.take_tick())
    }
}

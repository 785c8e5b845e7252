//! Which boards there are, and which of its boards each seat is playing.

use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::Board;

/// The most seats that a round has.
pub const MAX_SEATS: usize = 4;

/// The board that each seat is playing, in seat order; empty between games.
#[derive(Resource, Clone, Debug, Default, Deref)]
pub struct Boards(pub(crate) Vec<Entity>);

impl Boards {
    /// One component of the board in `seat`, for code that holds the whole world.
    pub fn component<T: Component>(world: &World, seat: usize) -> Option<&T> {
        world.get(*world.resource::<Self>().get(seat)?)
    }

    /// The same, to change it.
    pub fn component_mut<T: Component<Mutability = bevy_ecs::component::Mutable>>(
        world: &mut World,
        seat: usize,
    ) -> Option<Mut<'_, T>> {
        let board = *world.resource::<Self>().get(seat)?;
        world.get_mut(board)
    }
}

/// Every board of the round in an order that never changes: each seat's first, then any second ones.
#[derive(Resource, Clone, Debug, Default, Deref)]
pub struct AllBoards(pub(crate) Vec<Entity>);

impl AllBoards {
    /// One component of each board that `seat` owns, for code that holds the whole world.
    pub fn of_seat<T: Component>(world: &World, seat: usize) -> impl Iterator<Item = &T> {
        let is_owned =
            move |entity: &&Entity| world.get::<Board>(**entity).is_some_and(|board| board.seat == seat);
        world.resource::<Self>().iter().filter(is_owned).filter_map(|&entity| world.get(entity))
    }
}

/// Marks the board that a seat with two is not playing.
///
/// It plays out what it has begun, and still attacks. But it gets no buttons and no new piece, nothing
/// lands on it, it is drawn small, and its loss counts only once it is back.
#[derive(Component, Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Benched {
    /// The [tick](crate::Clock::tick) in which it left play; 0 if it has not been played.
    pub since: u64,
}

use bevy_ecs::prelude::*;
use chainfall_bot::{Bystander, Sight};
use chainfall_core::{BoardData, Boards, Clock, MatchSetup, Target};

/// What a person in `seat` can see, and no more: the queues stop where the screen does.
pub fn sight(world: &World, seat: usize) -> Option<Sight> {
    let rules = &world.get_resource::<MatchSetup>()?.rules;
    let look = |seat: usize| BoardData::of(world, seat)?.as_shown(rules);
    Some(Sight {
        rules: rules.clone(),
        ticks: world.resource::<Clock>().elapsed,
        own: look(seat)?,
        opponent: Boards::component::<Target>(world, seat)?.seat.and_then(look),
    })
}

/// The boards that the [`sight`] of `seat` leaves out.
pub(crate) fn bystanders(world: &World, seat: usize) -> Vec<Bystander> {
    let setup = world.resource::<MatchSetup>();
    let target = Boards::component::<Target>(world, seat).and_then(|target| target.seat);
    let look = |other: usize| {
        let board = BoardData::of(world, other)?.as_shown(&setup.rules)?;
        Some(Bystander::new(other, setup.team(other) == setup.team(seat), board))
    };
    (0..setup.seats.len()).filter(|&other| other != seat && Some(other) != target).filter_map(look).collect()
}

use bevy_app::FixedUpdate;
use bevy_ecs::prelude::*;
use chainfall_rules::Buttons;

use crate::{AllBoards, Boards, HeldButtons, Round, TickEvents};

/// Runs one tick with these buttons, in seat order; a seat with none holds nothing.
///
/// Once the round is over this only clears the events, so the final state and its hashes stay put.
pub fn step(world: &mut World, buttons: &[Buttons]) {
    let boards = world.resource::<AllBoards>().len();
    for index in 0..boards {
        let entity = world.resource::<AllBoards>()[index];
        let seat = world.resource::<Boards>().iter().position(|&playing| playing == entity);
        let mut board = world.entity_mut(entity);
        if let Some(mut events) = board.get_mut::<TickEvents>() {
            events.clear();
        }
        if let Some(mut held) = board.get_mut::<HeldButtons>() {
            held.0 = seat.and_then(|seat| buttons.get(seat)).copied().unwrap_or_default();
        }
    }
    if boards > 0 && !world.resource::<Round>().is_over() {
        world.run_schedule(FixedUpdate);
    }
}

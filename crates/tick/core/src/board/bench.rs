//! Changing over between a seat's two boards.

use bevy_app::App;
use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::{AllBoards, Benched, Board, Boards, Clock, SnapshotAppExt, Target};

/// The ticks until a mod will [swap](swap_boards) the boards, if it says so. CPUs heed it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SwapDue(pub Option<u32>);

pub(super) fn plugin(app: &mut App) {
    app.snapshot_resource::<SwapDue>("swap_due");
}

/// Has `seat` play its [second board](crate::SeatSetup::second_style), or its first again, at the same
/// target. It does nothing to a seat that has one. From a system in the tick, queue it as a command.
pub fn swap_boards(world: &mut World, seat: usize) {
    let playing = world.resource::<Boards>().get(seat).copied();
    let waiting = world.resource::<AllBoards>().iter().find_map(|&entity| {
        let board =
            world.get::<Board>(entity).filter(|board| board.seat == seat && Some(entity) != playing)?;
        Some((entity, board.style))
    });
    let Some((playing, (waiting, style))) = playing.zip(waiting) else { return };
    let since = world.resource::<Clock>().tick;
    let target = world.entity_mut(playing).insert(Benched { since }).get::<Target>().copied();
    world.entity_mut(waiting).remove::<Benched>();
    if let Some(target) = target.filter(|target| target.seat.is_some()) {
        world.entity_mut(waiting).insert(target);
    }
    world.resource_mut::<Boards>().0[seat] = waiting;
    for mut target in world.query::<&mut Target>().iter_mut(world).filter(|target| target.seat == Some(seat))
    {
        target.style = style;
    }
}

/// [`Boards`] follows from which are [`Benched`], which is what snapshots keep.
pub(crate) fn find_boards_in_play(world: &mut World) {
    let (all, seats) = (world.resource::<AllBoards>(), world.resource::<Boards>().len());
    if all.len() > seats {
        let mut playing = all.0.clone();
        playing.retain(|&entity| world.get::<Benched>(entity).is_none());
        playing.sort_by_key(|&entity| world.get::<Board>(entity).map(|board| board.seat));
        world.insert_resource(Boards(playing));
    }
}

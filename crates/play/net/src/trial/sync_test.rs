use bevy_ecs::world::World;
use chainfall_core::{MatchSetup, Round, Snapshot, start_round, state_hash};
use chainfall_driver::Player;
use ggrs::{GgrsError, GgrsRequest, SessionBuilder};

use crate::rollback::{Config, Inputs, play};

const CHECK_DISTANCE: usize = 7;

/// GGRS's own test of determinism: plays a round for two, for at most `ticks`, and after every tick
/// rolls back seven and plays them again. It fails if a state hash comes out differently, as it does
/// when a mod keeps state that it has not registered.
pub fn sync_test(
    world: &mut World,
    setup: MatchSetup,
    mut players: [Box<dyn Player>; 2],
    ticks: u32,
) -> Result<(), GgrsError> {
    sync_test_seats(world, setup, &mut players, ticks)
}

/// [`sync_test`] for any number of seats.
pub fn sync_test_seats(
    world: &mut World,
    setup: MatchSetup,
    players: &mut [Box<dyn Player>],
    ticks: u32,
) -> Result<(), GgrsError> {
    let mut session = SessionBuilder::<Config>::new()
        .with_num_players(players.len())?
        .with_check_distance(CHECK_DISTANCE)
        .start_synctest_session()?;
    start_round(world, setup);
    for _ in 0..ticks {
        if world.resource::<Round>().is_over() {
            break;
        }
        for (seat, player) in players.iter_mut().enumerate() {
            session.add_local_input(seat, player.buttons(world, seat).into())?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(Snapshot::take(world)), Some(state_hash(world).into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => _ = cell.load().map(|state| state.restore(world)),
                GgrsRequest::AdvanceFrame { inputs } => _ = play(world, Inputs::from_ggrs(&inputs)),
            }
        }
    }
    Ok(())
}

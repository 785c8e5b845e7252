//! The moment of a swap.

use std::mem::take;

use chainfall_app::{
    modules::tick::{Benched, BoardData, swap_boards},
    prelude::{
        rules::{Rng, mino::Spin},
        *,
    },
};

use crate::{NAME, keys, state::SwapCombo};

/// Every seat begins with its puyo board, so half of the seeds swap at once.
pub(crate) fn draw_first_style(world: &mut World) {
    if Rng::new(world.resource::<MatchSetup>().seed, NAME).chance(50) {
        (0..world.resource::<Boards>().len()).for_each(|seat| swap_boards(world, seat));
    }
    reckon_benched_in_own_style(world);
}

/// The piece in play drops straight down if that clears something, and otherwise vanishes.
pub(crate) fn drop_pieces(world: &mut World) {
    let rules = world.resource::<MatchSetup>().rules.clone();
    for (seat, entity) in world.resource::<Boards>().to_vec().into_iter().enumerate() {
        let board = BoardData::of(world, seat).and_then(|board| board.as_shown(&rules));
        let clears = board.is_some_and(|board| board.play.clears_if_dropped(&rules));
        let mut board = world.entity_mut(entity);
        if board.get::<Phase>().is_some_and(|phase| phase.stage == Stage::Moving) {
            let locked = take_pair(&mut board, clears).or_else(|| take_piece(&mut board, clears));
            board.insert(Phase::new(locked.map_or(Stage::Waiting, |(_, next)| next), 0));
            if let Some((mut events, (piece, _))) = board.get_mut::<TickEvents>().zip(locked) {
                events.push(BoardEvent::Locked { piece, by_itself: false });
            }
        }
    }
}

fn take_pair(board: &mut EntityWorldMut, locks: bool) -> Option<(Locked, Stage)> {
    let moving = board.get_mut::<PuyoPair>()?.take().filter(|_| locks)?;
    let mut field = board.get_mut::<PuyoField>()?;
    let position = moving.position.dropped(&field);
    field.lock(moving.pair, position);
    Some((Locked::Puyo(moving.pair, position), Stage::Loose))
}

fn take_piece(board: &mut EntityWorldMut, locks: bool) -> Option<(Locked, Stage)> {
    board.get_mut::<HoldSlot>()?.used = false;
    let moving = board.get_mut::<MinoPiece>()?.take().filter(|_| locks)?;
    let mut field = board.get_mut::<MinoField>()?;
    let placement = moving.placement.dropped(field.stack());
    field.lock(placement);
    let spin = if placement == moving.placement { moving.spin } else { Spin::None };
    Some((Locked::Mino(placement, spin), Stage::Settling))
}

pub(crate) fn swap_living_seats(world: &mut World) {
    let pause = world.resource::<MatchSetup>().rules.number(keys::PAUSE_TICKS);
    for seat in 0..world.resource::<Boards>().len() {
        if Boards::component::<Phase>(world, seat).is_none_or(|phase| phase.stage == Stage::Out) {
            continue;
        }
        let combo = Boards::component_mut::<SwapCombo>(world, seat).map(|mut combo| take(&mut *combo));
        swap_boards(world, seat);
        let entity = world.resource::<Boards>()[seat];
        let mut board = world.entity_mut(entity);
        board.insert(combo.unwrap_or_default());
        if let Some(mut phase) = board.get_mut::<Phase>().filter(|phase| phase.stage == Stage::Waiting) {
            // A drop that was meant for the other board must not throw the first piece away.
            *phase = Phase::new(Stage::Waiting, pause);
        }
        if let Some(mut events) = board.get_mut::<TickEvents>() {
            events.push(BoardEvent::Custom { name: "swap", value: 0 });
        }
    }
    reckon_benched_in_own_style(world);
}

/// Their attacks are exchanged by Swap's own rule, and not by the tables between the styles.
fn reckon_benched_in_own_style(world: &mut World) {
    for (board, mut target) in world.query_filtered::<(&Board, &mut Target), With<Benched>>().iter_mut(world)
    {
        target.style = board.style;
    }
}

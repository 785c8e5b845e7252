use bevy_ecs::prelude::*;
use chainfall_core::{
    Benched, BoardEvent, Clock, HoldSlot, Locked, MatchSetup, MinoField, MinoPiece, MinoQueue, MinoStreak,
    Stage,
};
use chainfall_rules::mino::{MovingPiece, hold::brought};

use crate::mover::Mover;

pub(crate) fn spawn_pieces(
    setup: Res<MatchSetup>,
    boards: Query<(Mover, &MinoField, &MinoStreak, &mut MinoQueue, &mut MinoPiece), Without<Benched>>,
) {
    for (mut mover, field, streak, mut queue, mut moving) in boards {
        if mover.phase.has_finished(Stage::Waiting)
            && let Some(piece) = queue.take(&setup.rules)
        {
            moving.0 = MovingPiece::spawn_by(piece, field.stack(), streak.movement(&setup.rules.mino));
            mover.enter(moving.is_some());
        }
    }
}

pub(crate) fn hold_pieces(
    setup: Res<MatchSetup>,
    boards: Query<(Mover, &MinoField, &MinoStreak, &mut MinoQueue, &mut MinoPiece, &mut HoldSlot)>,
) {
    for (mut mover, field, streak, mut queue, mut moving, mut hold) in boards {
        if mover.actions.hold
            && hold.is_available(&setup.rules)
            && let Some(current) = moving.0
            && let Some(next) = brought(hold.piece, || queue.take(&setup.rules))
        {
            (hold.piece, hold.used) = (Some(current.placement.piece), true);
            mover.events.push(BoardEvent::Held);
            moving.0 = MovingPiece::spawn_by(next, field.stack(), streak.movement(&setup.rules.mino));
            mover.enter(moving.is_some());
        }
    }
}

pub(crate) fn move_pieces(
    setup: Res<MatchSetup>,
    clock: Res<Clock>,
    boards: Query<(Mover, &mut MinoField, &mut MinoPiece, &mut HoldSlot)>,
) {
    for (mut mover, mut field, mut slot, mut hold) in boards {
        let (actions, Stage::Moving, Some(moving)) = (mover.take_actions(), mover.phase.stage, &mut slot.0)
        else {
            continue;
        };
        moving.keep_time(clock.elapsed, &setup.rules.mino);
        let motion =
            moving.tick(&actions, field.stack(), mover.gravity.0, &mover.board.handling, &setup.rules.mino);
        mover.report(motion);
        if motion.locked {
            field.lock(moving.placement);
            mover.lock(Locked::Mino(moving.placement, moving.spin), motion, Stage::Settling);
            if setup.rules.mino.loses_by_locking(moving.placement) {
                mover.top_out();
            }
            (slot.0, hold.used) = (None, false);
        }
    }
}

use bevy_ecs::prelude::*;
use chainfall_core::{
    Benched, BoardEvent, Locked, MatchSetup, Phase, PuyoDropSet, PuyoFall, PuyoField, PuyoPair, PuyoQueue,
    Stage,
};
use chainfall_rules::puyo::{MovingPair, Shape};

use crate::mover::Mover;

pub(crate) fn spawn_pairs(
    setup: Res<MatchSetup>,
    boards: Query<
        (Mover, &PuyoField, &mut PuyoQueue, Option<&mut PuyoDropSet>, &mut PuyoPair),
        Without<Benched>,
    >,
) {
    for (mut mover, field, mut queue, drop_set, mut moving) in boards {
        if mover.phase.has_finished(Stage::Waiting)
            && let Some(pair) = queue.take(&setup.rules)
        {
            moving.0 = MovingPair::deal(pair, drop_set.map(|set| &mut set.into_inner().0), field);
            mover.enter(moving.is_some());
        }
    }
}

pub(crate) fn move_pairs(setup: Res<MatchSetup>, boards: Query<(Mover, &mut PuyoField, &mut PuyoPair)>) {
    for (mut mover, mut field, mut slot) in boards {
        let (actions, Stage::Moving, Some(moving)) = (mover.take_actions(), mover.phase.stage, &mut slot.0)
        else {
            continue;
        };
        let motion = moving.tick(&actions, &field, mover.gravity.0, &mover.board.handling, &setup.rules.puyo);
        mover.report(motion);
        if motion.locked {
            moving.piece().lock(moving.position, &mut field);
            if moving.shape != Shape::Pair {
                mover.events.push(BoardEvent::LockedAs(moving.shape));
            }
            mover.lock(Locked::Puyo(moving.pair, moving.position), motion, Stage::Loose);
            slot.0 = None;
        }
    }
}

pub(crate) fn drop_loose_puyos(
    setup: Res<MatchSetup>,
    boards: Query<(&mut Phase, &mut PuyoField, &mut PuyoFall)>,
) {
    for (mut phase, mut field, mut fall) in boards {
        if phase.stage == Stage::Loose {
            fall.0 = field.collapse();
            *phase = Phase::new(Stage::Settling, fall.ticks(&setup.rules.puyo));
        }
    }
}

use bevy_ecs::prelude::*;
use chainfall_core::{Benched, Locked, MatchSetup, Phase, PuyoFall, PuyoField, PuyoPair, PuyoQueue, Stage};
use chainfall_rules::puyo::MovingPair;

use crate::mover::Mover;

pub(crate) fn spawn_pairs(
    setup: Res<MatchSetup>,
    boards: Query<(Mover, &PuyoField, &mut PuyoQueue, &mut PuyoPair), Without<Benched>>,
) {
    for (mut mover, field, mut queue, mut moving) in boards {
        if mover.phase.has_finished(Stage::Waiting)
            && let Some(pair) = queue.take(&setup.rules)
        {
            moving.0 = MovingPair::spawn(pair, field);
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
            field.lock(moving.pair, moving.position);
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

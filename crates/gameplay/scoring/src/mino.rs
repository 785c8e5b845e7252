use bevy_ecs::prelude::*;
use chainfall_core::{Award, BoardEvent, Cause, MatchSetup, MinoStreak, TickEvents};
use chainfall_rules::mino::{ClearScore, drop_points};

pub(crate) fn award_points(setup: Res<MatchSetup>, boards: Query<(&mut TickEvents, &mut MinoStreak)>) {
    let rules = &setup.rules.mino;
    for (mut events, mut streak) in boards {
        events.respond(|event| {
            let award = match *event {
                BoardEvent::Dropped(motion) => Award::new(drop_points(&motion, rules), Cause::Drop),
                BoardEvent::LinesFound { rows, spin, perfect } => {
                    let score = ClearScore::new(streak.record(rows.count(), spin, perfect), rules);
                    Award::new(score.points, Cause::Clear(score))
                }
                _ => return None,
            };
            Some(BoardEvent::Scored(award))
        });
    }
}

use bevy_ecs::prelude::*;
use chainfall_core::{Award, BoardEvent, Cause, MatchSetup, MinoStreak, TickEvents};
use chainfall_rules::mino::{ClearScore, drop_points};

pub(crate) fn award_points(setup: Res<MatchSetup>, boards: Query<(&mut TickEvents, &mut MinoStreak)>) {
    let rules = &setup.rules.mino;
    for (mut events, mut streak) in boards {
        let mut garbage_lines = 0;
        events.respond(|event| {
            let award = match *event {
                BoardEvent::Dropped(motion) => Award::new(drop_points(&motion, rules), Cause::Drop),
                BoardEvent::GarbageFound(lines) => {
                    garbage_lines = lines;
                    return None;
                }
                BoardEvent::LinesFound { rows, spin, perfect } => {
                    let mut clear = streak.record_by(rows.count(), spin, perfect, rules);
                    clear.garbage_lines = garbage_lines;
                    let score = ClearScore::new(clear, rules);
                    Award::new(score.points, Cause::Clear(score))
                }
                _ => return None,
            };
            Some(BoardEvent::Scored(award))
        });
    }
}

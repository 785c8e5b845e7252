use bevy_ecs::prelude::*;
use chainfall_core::{Award, BoardEvent, Cause, MatchSetup, PuyoField, TickEvents};
use chainfall_rules::puyo::{LinkScore, drop_points};

pub(crate) fn award_points(setup: Res<MatchSetup>, boards: Query<&mut TickEvents, With<PuyoField>>) {
    let rules = &setup.rules.puyo;
    for mut events in boards {
        events.respond(|event| {
            let award = match event {
                BoardEvent::Dropped(motion) => Award::new(drop_points(motion, rules), Cause::Drop),
                BoardEvent::Popped { link, pop } => {
                    let score = LinkScore::new(*link, pop, rules);
                    Award::new(score.points, Cause::Link(score))
                }
                _ => return None,
            };
            Some(BoardEvent::Scored(award))
        });
    }
}

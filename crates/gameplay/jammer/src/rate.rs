use bevy_ecs::prelude::*;
use chainfall_core::{Board, BoardEvent, Clock, JammerRate, MatchSetup, Target, TickEvents};
use chainfall_rules::jammer::Margin;

pub(crate) fn update_rates(
    setup: Res<MatchSetup>,
    clock: Res<Clock>,
    boards: Query<(&Board, &Target, &mut JammerRate, &mut TickEvents)>,
) {
    let of_round = Margin::at(clock.elapsed, clock.margin_seconds, &setup.rules.jammer);
    for (board, target, mut rate, mut events) in boards {
        let margin =
            if Margin::applies(board.style, target.style, &setup.rules) { of_round } else { Margin::NEVER };
        if margin.multiplier != rate.margin.multiplier {
            events.push(BoardEvent::MarginStep);
        }
        rate.margin = margin;
        rate.margin.lateness = setup.rules.mino_attack.lateness(clock.elapsed);
        rate.in_force = margin.multiplier.apply(rate.initial);
    }
}

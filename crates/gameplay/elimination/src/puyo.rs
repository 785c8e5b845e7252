use bevy_ecs::prelude::*;
use chainfall_core::{BoardEvent, MatchSetup, Phase, PuyoChain, PuyoField, Stage, TickEvents};

pub(crate) fn pop_groups(
    setup: Res<MatchSetup>,
    boards: Query<(&mut Phase, &PuyoField, &mut PuyoChain, &mut TickEvents)>,
) {
    for (mut phase, field, mut chain, mut events) in boards {
        if !phase.has_finished(Stage::Settling) {
            continue;
        }
        chain.popping = field.find_pop(&setup.rules.puyo);
        if let Some(pop) = chain.popping {
            chain.links += 1;
            events.push(BoardEvent::Popped { link: chain.links, pop });
            *phase = Phase::new(Stage::Clearing, setup.rules.puyo.pop_ticks);
        } else {
            let cleared = std::mem::take(&mut chain.links);
            events.push(BoardEvent::Resolved { cleared, all_clear: cleared > 0 && field.is_empty() });
            *phase = Phase::new(Stage::Receiving, 0);
        }
    }
}

pub(crate) fn remove_popped(boards: Query<(&mut Phase, &mut PuyoField, &mut PuyoChain)>) {
    for (mut phase, mut field, mut chain) in boards {
        if phase.has_finished(Stage::Clearing) {
            field.remove(chain.popping.take().unwrap_or_default().cells());
            *phase = Phase::new(Stage::Loose, 0);
        }
    }
}

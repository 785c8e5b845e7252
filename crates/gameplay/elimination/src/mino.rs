use bevy_ecs::prelude::*;
use chainfall_core::{BoardEvent, ClearingRows, MatchSetup, MinoField, Phase, Stage, TickEvents};

pub(crate) fn find_lines(
    setup: Res<MatchSetup>,
    boards: Query<(&mut Phase, &MinoField, &mut ClearingRows, &mut TickEvents)>,
) {
    for (mut phase, field, mut clearing, mut events) in boards {
        if !phase.has_finished(Stage::Settling) {
            continue;
        }
        let spin = events.mino_lock().map(|(_, spin)| spin);
        let (rows, perfect) = (field.stack().full_rows(), field.stack().clears_to_empty());
        if let lines @ 1.. = (rows.0 & field.garbage_rows().0).count_ones() as u8 {
            events.push(BoardEvent::GarbageFound(lines));
        }
        events.push(BoardEvent::LinesFound { rows, spin: spin.unwrap_or_default(), perfect });
        clearing.0 = rows;
        let ticks = setup.rules.mino.clear_ticks.iter().take(rows.count().into()).next_back();
        *phase = Phase::new(Stage::Clearing, ticks.copied().unwrap_or(0));
    }
}

pub(crate) fn remove_lines(boards: Query<(&mut Phase, &mut MinoField, &mut ClearingRows, &mut TickEvents)>) {
    for (mut phase, mut field, mut clearing, mut events) in boards {
        if phase.has_finished(Stage::Clearing) {
            let rows = std::mem::take(&mut clearing.0);
            field.remove_rows(rows);
            events.push(BoardEvent::Resolved {
                cleared: rows.count().into(),
                all_clear: field.stack().is_empty(),
            });
            *phase = Phase::new(Stage::Receiving, 0);
        }
    }
}

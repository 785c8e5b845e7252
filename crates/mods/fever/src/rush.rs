//! Fever Rush: one long Fever for one board, against the clock.

use chainfall_app::prelude::*;

use crate::{keys, state::Fever};

pub(crate) const NAME: &str = "fever-rush";

pub(crate) fn mode() -> Mode {
    Mode::solo(NAME).with_styles(&[Style::Puyo]).with_mod(crate::NAME).with_rules("fever.drop_sets = true")
}

pub(crate) fn is_on(setup: &MatchSetup) -> bool {
    setup.mode == NAME
}

/// The gauge starts full, and the first piece waits for the first chain.
pub(crate) fn fill_gauge(setup: Res<MatchSetup>, boards: Query<(&mut Fever, &mut Phase)>) {
    for (mut fever, mut phase) in boards {
        (fever.gauge, fever.seconds) =
            (setup.rules.number(keys::GAUGE), setup.rules.number(keys::RUSH_SECONDS));
        phase.duration += 2;
    }
}

/// The ticks that a ready-made chain wins back when it is fired in full.
pub(crate) fn bonus_ticks(setup: &MatchSetup, links: u32) -> u32 {
    if is_on(setup) { links * setup.rules.number(keys::RUSH_BONUS_TICKS) } else { 0 }
}

/// A chain that was set off in time counts in full.
pub(crate) fn end_with_the_time(mut round: ResMut<Round>, boards: Query<(&Fever, &Phase)>) {
    for (fever, phase) in boards {
        let is_up = fever.running.as_ref().is_some_and(|running| running.ticks_left == 0);
        if is_up && matches!(phase.stage, Stage::Waiting | Stage::Moving) {
            round.end(None, Ending::Limit);
        }
    }
}

//! Fever on screen. All of it is drawn from state, so seeking and rollback need no care.

use chainfall_app::prelude::{rules::TICKS_PER_SECOND, *};

use crate::{keys, state::Fever};

pub(crate) fn show_readouts(setup: Res<MatchSetup>, boards: Query<(&Fever, &mut Readouts)>) {
    for (fever, mut readouts) in boards {
        match &fever.running {
            None => {
                let full = setup.rules.number(keys::GAUGE);
                readouts.show("fever-gauge", ReadoutValue::Meter(fever.gauge.into(), full.into()));
                readouts.show("fever-seconds", ReadoutValue::Number(fever.seconds.into()));
            }
            Some(running) => {
                let seconds_left = running.ticks_left.div_ceil(TICKS_PER_SECOND);
                readouts.show("fever-seconds", ReadoutValue::Number(seconds_left.into()));
                readouts.show("fever-links", ReadoutValue::Number(fever.links.into()));
                readouts.show("fever-set-aside", ReadoutValue::Number(running.aside.tray.total()));
            }
        }
    }
}

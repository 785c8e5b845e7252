//! The figures beside a board. They are part of the tick, so they exist with no window too.

use chainfall_app::prelude::{rules::TICKS_PER_SECOND, *};

use crate::{keys, rush, state::Fever};

/// More next pairs than this take the dial's place, and readouts stand in for it.
pub(crate) const PAIRS_ABOVE_DIAL: u32 = 2;

pub(crate) fn show_readouts(setup: Res<MatchSetup>, boards: Query<(&Fever, &mut Readouts)>) {
    for (fever, mut readouts) in boards {
        if setup.rules.puyo.next > PAIRS_ABOVE_DIAL {
            let full = setup.rules.number(keys::GAUGE);
            readouts.show("fever-gauge", ReadoutValue::Meter(fever.gauge.into(), full.into()));
            readouts.show("fever-seconds", ReadoutValue::Number(seconds_shown(fever).into()));
        }
        if let Some(running) = &fever.running {
            readouts.show("fever-links", ReadoutValue::Number(fever.links.into()));
            if !rush::is_on(&setup) {
                readouts.show("fever-set-aside", ReadoutValue::Number(running.aside.tray.total()));
            }
        }
    }
}

/// What is left of this Fever, or else the length of the next.
pub(crate) fn seconds_shown(fever: &Fever) -> u32 {
    fever.running.as_ref().map_or(fever.seconds, |running| running.ticks_left.div_ceil(TICKS_PER_SECOND))
}

//! One seat's buttons, run-length coded so that no tick costs more than a byte.
//!
//! A byte below 128 is the buttons of one tick. A byte `128 + n` holds them for `n + 1` more.

use chainfall_rules::{Button, Buttons};

const REPEAT: u8 = 0x80;
const _: () = assert!(Button::ALL.len() < 8, "an eighth button needs a new replay format");

pub(super) fn pack(out: &mut Vec<u8>, ticks: &[Buttons]) {
    for run in ticks.chunk_by(PartialEq::eq) {
        out.push(run[0].into());
        out.extend(run[1..].chunks(REPEAT.into()).map(|more| REPEAT + (more.len() - 1) as u8));
    }
}

/// Takes exactly `count` ticks from the front of `bytes`, or fails.
pub(super) fn unpack(bytes: &mut &[u8], count: usize) -> Option<Vec<Buttons>> {
    let mut ticks = Vec::new();
    while ticks.len() < count {
        match *bytes.split_off_first()? {
            held @ ..REPEAT => ticks.push(held.into()),
            more => ticks.resize(ticks.len() + usize::from(more - REPEAT) + 1, *ticks.last()?),
        }
    }
    (ticks.len() == count).then_some(ticks)
}

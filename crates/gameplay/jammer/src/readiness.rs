//! When what is in a tray may land.

use bevy_ecs::prelude::*;
use chainfall_core::{Board, PuyoChain, TickEvents, Tray};

use crate::aim::Table;

/// A chain's jammers are ready once it has ended, or its seat is out.
pub(crate) fn ready_after_chains(
    table: Table,
    senders: Query<(&Board, &TickEvents)>,
    chains: Query<(&Board, &PuyoChain)>,
    mut trays: Query<&mut Tray>,
) {
    // A lock on one of a seat's boards does not end the chain on its other.
    let is_chaining = |seat| chains.iter().any(|(board, chain)| board.seat == seat && chain.links > 0);
    for (&Board { seat, .. }, events) in senders {
        let has_ended = events.resolved().is_some() && !is_chaining(seat);
        if has_ended || table.is_party() && table.living(seat).is_none() {
            trays.iter_mut().for_each(|mut tray| tray.end_chain(seat));
        }
    }
}

pub(crate) fn run_tray_timers(trays: Query<&mut Tray>) {
    for mut tray in trays {
        tray.tick();
    }
}

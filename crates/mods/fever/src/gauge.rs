//! Offsetting, which is what fills the gauge.

use chainfall_app::prelude::{
    rules::tray::{Incoming, Readiness},
    *,
};

use crate::{keys, state::Fever};

/// Lets each link offset something: one jammer at least, and during Fever the tray that is set aside.
pub(crate) fn prepare_offsets(boards: Query<(&Board, &mut Fever, &mut Tray, &mut TickEvents)>) {
    for (board, mut fever, mut tray, mut events) in boards {
        for attack in events.attacks_mut() {
            let aside = fever.running.as_mut().map(|running| &mut running.aside.tray);
            if tray.total() > 0 || aside.as_ref().is_some_and(|aside| aside.total() > 0) {
                attack.amount = attack.amount.max(1);
            }
            // Just what this link will cancel moves over, so the jammer plugin does the offsetting.
            let spare = attack.amount.saturating_sub(tray.total());
            let reached = aside.map_or(0, |aside| aside.offset(spare));
            tray.push(Incoming::new(reached, board.seat, board.style, Readiness::Ready));
        }
    }
}

/// A chain's attack becomes ready when the chain ends or its board is out, even in a tray that is set aside.
pub(crate) fn ready_set_aside_trays(
    senders: Query<(&Board, &Phase, &TickEvents)>,
    mut fevers: Query<&mut Fever>,
) {
    for (sender, ..) in
        senders.iter().filter(|(_, phase, events)| events.resolved().is_some() || phase.stage == Stage::Out)
    {
        for running in fevers.iter_mut().filter_map(|fever| fever.into_inner().running.as_mut()) {
            running.aside.tray.end_chain(sender.seat);
        }
    }
}

/// An offsetting link adds one to its own gauge, and a second to its target's next Fever.
pub(crate) fn count_offsets(
    setup: Res<MatchSetup>,
    offsetters: Query<(&Board, &Target, &TickEvents)>,
    mut fevers: Query<(&Board, &mut Fever)>,
) {
    for (offsetter, target, events) in offsetters {
        if !events.iter().any(|event| matches!(event, BoardEvent::Offset(_))) {
            continue;
        }
        for (board, mut fever) in &mut fevers {
            if board.seat == offsetter.seat && fever.running.is_none() {
                fever.gauge = (fever.gauge + 1).min(setup.rules.number(keys::GAUGE));
            } else if Some(board.seat) == target.seat && fever.seconds < setup.rules.number(keys::MAX_SECONDS)
            {
                fever.seconds += 1;
            }
        }
    }
}

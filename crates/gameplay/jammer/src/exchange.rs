//! Attacks between boards. Nothing is delivered until every board has had its tick.

use bevy_ecs::{prelude::*, query::QueryData};
use chainfall_core::{
    AllBoards, AttackLedger, Board, BoardEvent, Boards, MatchSetup, Target, TickEvents, Tray,
};
use chainfall_rules::{
    Style,
    tray::{Incoming, Readiness},
};

/// What a board sends in this tick, in its target's unit.
#[derive(Component, Default)]
pub(crate) struct Outgoing(u64);

/// The components through which a board's attack passes.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Attacker {
    board: &'static Board,
    pub target: &'static Target,
    tray: &'static mut Tray,
    pub ledger: &'static mut AttackLedger,
    outgoing: &'static mut Outgoing,
    pub events: &'static mut TickEvents,
}

impl AttackerItem<'_, '_> {
    /// Offsets with this tick's attacks and returns the surplus; `None` if the board made none.
    pub(crate) fn spend(&mut self) -> Option<u64> {
        let made = self.events.attacks().map(|attack| attack.amount).reduce(u64::saturating_add)?;
        self.ledger.made = self.ledger.made.saturating_add(made);
        Some(self.offset(made))
    }

    /// Cancels what it can of the board's own tray, and returns the surplus.
    pub(crate) fn offset(&mut self, amount: u64) -> u64 {
        let cancelled = self.tray.offset(amount);
        self.count_offset(cancelled);
        amount - cancelled
    }

    /// Sends `spent` of the board's own unit, which comes to `worth` of its target's.
    pub(crate) fn send(&mut self, spent: u64, worth: u64) {
        self.ledger.sent = self.ledger.sent.saturating_add(spent);
        self.outgoing.0 = self.outgoing.0.saturating_add(worth);
    }

    fn count_offset(&mut self, amount: u64) {
        if amount > 0 {
            self.ledger.offset = self.ledger.offset.saturating_add(amount);
            self.events.push(BoardEvent::Offset(amount));
        }
    }

    fn cancel_outgoing(&mut self, amount: u64) {
        self.outgoing.0 -= amount;
        self.ledger.sent -= amount;
        self.count_offset(amount);
    }
}

pub(crate) fn deliver(
    setup: Res<MatchSetup>,
    (all, boards): (Res<AllBoards>, Res<Boards>),
    mut attackers: Query<Attacker>,
) {
    for &entity in all.iter() {
        let Ok(attacker) = attackers.get(entity) else { continue };
        if attacker.outgoing.0 == 0 {
            continue;
        }
        let (from, to) = (*attacker.board, attacker.target.seat);
        let receiver = to.and_then(|seat| boards.get(seat).copied());

        if let Some(receiver) = receiver
            && let Ok([mut one, mut other]) = attackers.get_many_mut([entity, receiver])
            && other.board.style == from.style
            && other.target.seat == Some(from.seat)
        {
            let crossed = one.outgoing.0.min(other.outgoing.0);
            one.cancel_outgoing(crossed);
            other.cancel_outgoing(crossed);
        }

        let Ok(mut attacker) = attackers.get_mut(entity) else { continue };
        let amount @ 1.. = std::mem::take(&mut attacker.outgoing.0) else { continue };
        attacker.events.push(BoardEvent::Sent { to, amount });

        if let Some(mut receiver) = receiver.and_then(|receiver| attackers.get_mut(receiver).ok()) {
            let readiness = match (from.style, setup.rules.garbage.ready_ticks) {
                (Style::Puyo, _) => Readiness::AfterChain,
                (Style::Mino, 0) => Readiness::Ready,
                (Style::Mino, ticks) => Readiness::AfterTicks(ticks),
            };
            receiver.tray.push(Incoming::new(amount, from.seat, from.style, readiness));
            receiver.events.push(BoardEvent::Received { from: from.seat, amount });
        }
    }
}

pub(crate) fn ready_after_chains(senders: Query<(&Board, &TickEvents)>, mut trays: Query<&mut Tray>) {
    for (sender, _) in senders.iter().filter(|(_, events)| events.resolved().is_some()) {
        for mut tray in &mut trays {
            tray.end_chain(sender.seat);
        }
    }
}

pub(crate) fn run_tray_timers(trays: Query<&mut Tray>) {
    for mut tray in trays {
        tray.tick();
    }
}

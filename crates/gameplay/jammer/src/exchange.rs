//! Attacks between boards. Nothing is delivered until every board has had its tick.

use bevy_ecs::{prelude::*, query::QueryData};
use chainfall_core::{AllBoards, Attack, AttackLedger, Board, BoardEvent, Target, TickEvents, Tray};
use chainfall_rules::{
    Style,
    ruleset::MinoAttackRules,
    tray::{Incoming, Readiness},
};

use crate::aim::Table;

/// What a board sends in this tick.
#[derive(Component, Default)]
pub(crate) struct Outgoing {
    /// In its own unit.
    spent: u64,
    /// In its target's.
    worth: u64,
    /// That worth attack by attack, oldest first, before any of it crossed another.
    parts: Vec<u64>,
}

impl Outgoing {
    /// What is left of each attack. One that was crossed went first.
    fn parts_left(&self) -> Vec<u64> {
        let mut left = self.worth;
        let mut parts = self.parts.clone();
        for part in parts.iter_mut().rev() {
            *part = left.min(*part);
            left -= *part;
        }
        parts
    }
}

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

    /// Mino against mino: each part of this tick's attacks offsets in turn, and sends its own surplus.
    pub(crate) fn spend_part_by_part(&mut self, earlier_locks: u32, rules: &MinoAttackRules) {
        let parts: Vec<_> = self.events.attacks().flat_map(Attack::parts).collect();
        for part in parts {
            self.ledger.made = self.ledger.made.saturating_add(part);
            let is_double = rules.cancels_double(earlier_locks, self.ledger.sent, self.tray.total());
            let surplus = self.offset(part);
            if is_double && let free @ 1.. = self.tray.offset(part) {
                self.events.push(BoardEvent::Offset(free));
            }
            self.send(surplus, surplus);
        }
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
        self.outgoing.spent = self.outgoing.spent.saturating_add(spent);
        self.outgoing.worth = self.outgoing.worth.saturating_add(worth);
        self.outgoing.parts.extend(Some(worth).filter(|&worth| worth > 0));
    }

    fn count_offset(&mut self, amount: u64) {
        if amount > 0 {
            self.ledger.offset = self.ledger.offset.saturating_add(amount);
            self.events.push(BoardEvent::Offset(amount));
        }
    }

    fn cancel_outgoing(&mut self, amount: u64) {
        self.outgoing.worth -= amount;
        self.ledger.sent -= amount;
        self.count_offset(amount);
    }

    fn lose_outgoing(&mut self) {
        let Outgoing { spent, .. } = std::mem::take(&mut *self.outgoing);
        self.ledger.sent -= spent;
        self.ledger.lost = self.ledger.lost.saturating_add(spent);
    }
}

pub(crate) fn deliver(table: Table, all: Res<AllBoards>, mut attackers: Query<Attacker>) {
    if attackers.iter().all(|attacker| attacker.outgoing.worth == 0 && attacker.outgoing.spent == 0) {
        return;
    }
    for &board in all.iter() {
        cancel_crossing(&table, board, &mut attackers);
    }
    for attacker in &mut attackers {
        announce(&table, attacker);
    }
    for seat in table.seats_after(0) {
        receive(&table, seat, &all, &mut attackers);
    }
    for mut attacker in attackers {
        *attacker.outgoing = Outgoing::default();
    }
}

/// The seat that a board's attack reaches, if that is just one.
fn sole_receiver(table: &Table, from: usize, target: &Target) -> Option<usize> {
    let mut receivers = table.seats_after(from).filter(|&to| table.reaches(from, target, to));
    receivers.next().filter(|_| receivers.next().is_none())
}

/// Two attacks of one unit that pass each other in the same tick offset.
fn cancel_crossing(table: &Table, board: Entity, attackers: &mut Query<Attacker>) {
    if let Ok(attacker) = attackers.get(board)
        && let Some(seat) = sole_receiver(table, attacker.board.seat, attacker.target)
        && let Some(receiver) = table.board_in_play(seat)
        && let Ok([mut one, mut other]) = attackers.get_many_mut([board, receiver])
        && one.board.style == other.board.style
        && sole_receiver(table, seat, other.target) == Some(one.board.seat)
    {
        let crossed = one.outgoing.worth.min(other.outgoing.worth);
        one.cancel_outgoing(crossed);
        other.cancel_outgoing(crossed);
    }
}

fn announce(table: &Table, mut attacker: AttackerItem) {
    let (from, target, amount @ 1..) = (attacker.board.seat, attacker.target, attacker.outgoing.worth) else {
        return;
    };
    let mut receivers = table.seats_after(from).filter(|&to| table.reaches(from, target, to)).peekable();
    match (receivers.peek(), target.seat) {
        (Some(_), _) => attacker.events.extend(receivers.map(|to| BoardEvent::Sent { to: Some(to), amount })),
        (None, None) => attacker.events.push(BoardEvent::Sent { to: None, amount }),
        (None, Some(_)) => attacker.lose_outgoing(),
    }
}

/// Senders take turns from the receiver's place on, so that no seat's number gives it an advantage.
fn receive(table: &Table, seat: usize, all: &AllBoards, attackers: &mut Query<Attacker>) {
    for (from, &board) in table.seats_after(seat).flat_map(|from| all.iter().map(move |board| (from, board)))
    {
        if let Ok(sender) = attackers.get(board)
            && let (style, amount @ 1..) = (sender.board.style, sender.outgoing.worth)
            && sender.board.seat == from
            && table.reaches(from, sender.target, seat)
            && let parts = sender.outgoing.parts_left()
            && let Some(mut receiver) =
                table.board_in_play(seat).and_then(|board| attackers.get_mut(board).ok())
        {
            let readiness = match (style, table.setup.rules.garbage.ready_ticks) {
                (Style::Puyo, _) => Readiness::AfterChain,
                (Style::Mino, 0) => Readiness::Ready,
                (Style::Mino, ticks) => Readiness::AfterTicks(ticks),
            };
            let incoming = |amount| Incoming::new(amount, from, style, readiness);
            if style == Style::Mino && table.setup.rules.garbage.hole_per_attack {
                parts.into_iter().for_each(|part| receiver.tray.push_apart(incoming(part)));
            } else {
                receiver.tray.push(incoming(amount));
            }
            receiver.events.push(BoardEvent::Received { from, amount });
        }
    }
}

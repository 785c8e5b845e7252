//! Whom each board attacks, in a round of three or four seats.

use bevy_ecs::{prelude::*, system::SystemParam};
use chainfall_core::{
    AttackLedger, Benched, Board, BoardEvent, Boards, MatchSetup, Phase, Stage, Target, TickEvents,
};
use chainfall_rules::{
    Style,
    aim::{Targeting, round_the_table, thin},
};

/// The seats of the round, and which of them are still in it.
#[derive(SystemParam)]
pub(crate) struct Table<'w, 's> {
    pub setup: Res<'w, MatchSetup>,
    playing: Res<'w, Boards>,
    boards: Query<'w, 's, (&'static Board, &'static Phase)>,
}

impl Table<'_, '_> {
    /// With two seats there is no choice of target, and the round ends with the tick of a knockout.
    pub(crate) fn is_party(&self) -> bool {
        self.playing.len() > 2
    }

    pub(crate) fn seats_after(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        round_the_table(seat, self.playing.len())
    }

    pub(crate) fn board_in_play(&self, seat: usize) -> Option<Entity> {
        self.playing.get(seat).copied()
    }

    /// The style that a seat is playing, unless it is out.
    pub(crate) fn living(&self, seat: usize) -> Option<Style> {
        let (board, phase) = self.boards.get(self.board_in_play(seat)?).ok()?;
        (phase.stage != Stage::Out).then_some(board.style)
    }

    /// Whether what `from` sends, while it aims at `target`, goes to the seat `to`.
    pub(crate) fn reaches(&self, from: usize, target: &Target, to: usize) -> bool {
        let is_aimed_at = target.seat == Some(to);
        if self.is_party() {
            (is_aimed_at || self.aims_at_everyone()) && self.can_attack(from, to)
        } else {
            is_aimed_at
        }
    }

    fn aims_at_everyone(&self) -> bool {
        self.setup.rules.versus.targeting == Targeting::Everyone
    }

    fn can_attack(&self, from: usize, to: usize) -> bool {
        self.setup.team(from) != self.setup.team(to) && self.living(to).is_some()
    }

    /// Aims at whom the rules prefer, or else at the next opponent. With none left, nothing changes.
    fn aim_anew(&self, seat: usize, target: &mut Target) {
        let grudge = target.last_hit.filter(|_| self.setup.rules.versus.targeting == Targeting::Payback);
        let mut candidates = grudge.into_iter().chain(self.seats_after(target.seat.unwrap_or(seat)));
        if let Some(next) = candidates.find(|&other| self.can_attack(seat, other))
            && let Some(style) = self.living(next)
        {
            (target.seat, target.style, target.has_sent) = (Some(next), style, false);
        }
    }
}

/// A board whose target is out takes another at once.
pub(crate) fn leave_the_fallen(table: Table, boards: Query<(&Board, &mut Target), Without<Benched>>) {
    if !table.is_party() {
        return;
    }
    for (board, mut target) in boards {
        if target.seat.is_some_and(|seat| table.living(seat).is_none()) {
            table.aim_anew(board.seat, &mut target);
        }
    }
}

/// Otherwise it does so only between turns, and with an empty gauge.
pub(crate) fn aim_between_turns(
    table: Table,
    boards: Query<(&Board, &Phase, &AttackLedger, &TickEvents, &mut Target), Without<Benched>>,
) {
    if !table.is_party() {
        return;
    }
    for (board, phase, ledger, events, mut target) in boards {
        for event in events.iter() {
            match *event {
                BoardEvent::Sent { .. } => target.has_sent = true,
                BoardEvent::Received { from, .. } => target.last_hit = Some(from),
                _ => {}
            }
        }
        let is_free = phase.stage == Stage::Waiting && (board.style == Style::Puyo || ledger.stored == 0);
        let wants_another = match table.setup.rules.versus.targeting {
            Targeting::Rotate => target.has_sent,
            Targeting::Payback => target.last_hit.is_some_and(|seat| table.can_attack(board.seat, seat)),
            _ => false,
        };
        if is_free && wants_another {
            table.aim_anew(board.seat, &mut target);
        }
    }
}

pub(crate) fn thin_attacks_on_everyone(table: Table, boards: Query<&mut TickEvents>) {
    if !table.aims_at_everyone() {
        return;
    }
    let seats_left = table.seats_after(0).filter_map(|seat| table.living(seat)).count();
    for mut events in boards {
        events.attacks_mut().for_each(|attack| attack.amount = thin(attack.amount, seats_left));
    }
}

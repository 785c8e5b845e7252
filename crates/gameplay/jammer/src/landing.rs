//! From the tray into the field.

use bevy_ecs::{prelude::*, query::QueryData};
use chainfall_core::{
    Benched, Board, BoardEvent, MatchSetup, MinoField, Phase, PuyoFall, PuyoField, Stage, TickEvents, Tray,
};
use chainfall_rules::{Rng, Rules};
use serde::Serialize;

/// Picks the columns of jammers and the holes of garbage.
#[derive(Component, Clone, Serialize)]
pub(crate) struct LandingRng(Rng);

impl LandingRng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Rng::new(seed, "landing"))
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Receiver {
    board: &'static Board,
    phase: &'static mut Phase,
    tray: &'static mut Tray,
    rng: &'static mut LandingRng,
    events: &'static mut TickEvents,
}

impl ReceiverItem<'_, '_> {
    /// Takes from the tray what lands in this tick, if anything does.
    fn take_landing(&mut self, rules: &Rules) -> Option<u32> {
        let held_back =
            rules.jammer.clear_holds_back && self.events.resolved().is_some_and(|cleared| cleared > 0);
        if self.phase.stage != Stage::Receiving || held_back {
            return None;
        }
        let amount = Some(self.tray.take_landing(self.board.style, rules)).filter(|&amount| amount > 0)?;
        self.events.push(BoardEvent::Landed(amount));
        Some(amount)
    }
}

pub(crate) fn drop_jammers(
    setup: Res<MatchSetup>,
    boards: Query<(Receiver, &mut PuyoField, &mut PuyoFall), Without<Benched>>,
) {
    for (mut receiver, mut field, mut fall) in boards {
        if let Some(jammers) = receiver.take_landing(&setup.rules) {
            fall.0 = field.drop_jammers(jammers, &mut receiver.rng.0);
            *receiver.phase = Phase::new(Stage::Landing, fall.ticks(&setup.rules.puyo));
        }
    }
}

pub(crate) fn raise_garbage(
    setup: Res<MatchSetup>,
    boards: Query<(Receiver, &mut MinoField), Without<Benched>>,
) {
    for (mut receiver, mut field) in boards {
        if let Some(lines) = receiver.take_landing(&setup.rules)
            && !field.raise_garbage(lines, &mut receiver.rng.0, &setup.rules.garbage)
        {
            *receiver.phase = Phase::new(Stage::Out, 0);
            receiver.events.push(BoardEvent::ToppedOut);
        }
    }
}

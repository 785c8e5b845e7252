//! From the tray into the field.

use bevy_ecs::{prelude::*, query::QueryData};
use chainfall_core::{
    Benched, Board, BoardEvent, MatchSetup, MinoField, Phase, PuyoFall, PuyoField, Stage, TickEvents, Tray,
};
use chainfall_rules::{Rng, Rules, Style};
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
    /// If it is the moment for attacks to land, has `land` take them from the tray, and returns how much did.
    fn receive(&mut self, rules: &Rules, land: impl FnOnce(&mut Tray, &mut Rng) -> u32) -> Option<u32> {
        let has_cleared = self.events.resolved().is_some_and(|cleared| cleared > 0);
        if self.phase.stage != Stage::Receiving || has_cleared && rules.clear_holds_back(self.board.style) {
            return None;
        }
        let amount = Some(land(&mut self.tray, &mut self.rng.0)).filter(|&amount| amount > 0)?;
        self.events.push(BoardEvent::Landed(amount));
        Some(amount)
    }
}

pub(crate) fn drop_jammers(
    setup: Res<MatchSetup>,
    boards: Query<(Receiver, &mut PuyoField, &mut PuyoFall), Without<Benched>>,
) {
    for (mut receiver, mut field, mut fall) in boards {
        let take = |tray: &mut Tray, _: &mut Rng| tray.take_landing(Style::Puyo, &setup.rules);
        if let Some(jammers) = receiver.receive(&setup.rules, take) {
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
        let mut fits = true;
        receiver.receive(&setup.rules, |tray, rng| {
            let lines;
            (lines, fits) = tray.raise_into(&mut field, rng, &setup.rules);
            lines
        });
        if !fits {
            *receiver.phase = Phase::new(Stage::Out, 0);
            receiver.events.push(BoardEvent::ToppedOut);
        }
    }
}

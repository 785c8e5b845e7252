//! Deciding whether a round sets a record.

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::{Board, Catalog, Clock, Ending, LineTimes, MatchSetup, Phase, Ranking, Score, Stage};
use chainfall_driver::{Game, GameKind};
use chainfall_replay::{Library, Pin, Recording, Timestamp};
use chainfall_seats::LocalGame;
use chainfall_store::{RuleSets, Saves};

use super::{
    Category, Records,
    book::{Measure, Record},
    category::Opponent,
};

/// Enters rounds in the records.
#[derive(SystemParam)]
pub(crate) struct RecordKeeper<'w, 's> {
    records: ResMut<'w, Records>,
    saves: Res<'w, Saves>,
    recipe: Option<Res<'w, LocalGame>>,
    library: Option<Res<'w, Library>>,
    recording: Option<Res<'w, Recording>>,
    catalog: Res<'w, Catalog>,
    rule_sets: Res<'w, RuleSets>,
    clock: Res<'w, Clock>,
    boards: Query<'w, 's, (&'static Board, &'static Score, &'static Phase)>,
    line_times: Query<'w, 's, &'static LineTimes>,
}

impl RecordKeeper<'_, '_> {
    /// Enters the round that has just ended, and returns its place if it takes one.
    pub(crate) fn enter_round(&mut self, game: &Game, setup: &MatchSetup) -> Option<usize> {
        let record = self.record_of(game, setup)?;
        let replay = record.replay.clone();
        let (place, dropped) = self.records.enter(record);
        self.pin(replay.filter(|_| place.is_some()), true);
        dropped.into_iter().for_each(|record| self.pin(record.replay, false));
        place
    }

    /// A pinned replay is never pruned.
    fn pin(&self, replay: Option<String>, pinned: bool) {
        if let Some((library, name)) = self.library.as_ref().zip(replay) {
            library.save_pin(&name, Pin::Record, pinned, &self.saves);
        }
    }

    fn record_of(&self, game: &Game, setup: &MatchSetup) -> Option<Record> {
        let outcome = game.outcome.filter(|_| {
            game.kind == GameKind::Local && !game.assisted && !game.is_foreseen && !game.is_unranked
        })?;
        let seat = game.lone_person()?;
        let others = game.seats.iter().zip(&setup.seats).enumerate().filter(|&(other, _)| other != seat);
        let cpus = others.map(|(_, (entry, board))| Opponent::of(&entry.holder, board.style));
        let own = || self.boards.iter().filter(|(board, ..)| board.seat == seat);
        // A win that a team-mate finished is not the person's own.
        let was_carried =
            setup.seats[seat].team.is_some() && own().any(|(.., phase)| phase.stage == Stage::Out);
        let has_won = game.has_won(seat) && !was_carried;
        let cpus = cpus.collect::<Option<Vec<_>>>().filter(|cpus| cpus.is_empty() || has_won)?;
        let score = own().fold(0, |sum, (_, score, _)| score.0.saturating_add(sum));
        let ranked_by = match self.catalog.mode(&setup.mode).ok()?.ranking {
            Ranking::HighestScore if score > 0 => Measure::Score,
            Ranking::FastestGoal if outcome.ending == Ending::Goal => Measure::Time,
            Ranking::LongestTime => Measure::Lasting,
            Ranking::None if !cpus.is_empty() => Measure::Time,
            _ => return None,
        };
        let chosen_seed = self.recipe.as_ref().and_then(|recipe| recipe.request.seed);
        let pace = self.recipe.as_ref().and_then(|recipe| recipe.seating.pieces_per_second);
        let line_times = self
            .line_times
            .iter()
            .next()
            .filter(|_| outcome.ending == Ending::Goal && ranked_by == Measure::Time);
        Some(Record {
            line_ticks: line_times.map(|times| times.0.clone()).unwrap_or_default(),
            category: Category::of(setup, seat, &cpus, &self.catalog).with_seed(chosen_seed).with_pace(pace),
            rules: self.rule_sets.name_of(setup, &self.catalog).map(str::to_owned),
            ranked_by,
            score,
            ticks: self.clock.elapsed.max(1),
            set_at: Timestamp::now(),
            replay: self.recording.as_deref().and_then(Recording::name).map(str::to_owned),
        })
    }
}

//! What was played on each day, for the profile.

use std::collections::BTreeMap;

use bevy::prelude::*;
use chainfall_core::{Board, Clock, Tally};
use chainfall_driver::{Game, RoundEnded};
use chainfall_rules::Style;
use chainfall_ui::Screen;
use serde::{Deserialize, Serialize};

use super::Progress;

const DAY_SECONDS: u64 = 24 * 60 * 60;

/// The rounds of one style on one day, or on several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Day {
    /// Since 1970, in UTC.
    pub day: u32,
    style: Style,
    pub rounds: u32,
    /// The rounds that had an opponent.
    pub contests: u32,
    pub wins: u32,
    pub ticks: u32,
    pub pieces: u32,
    pub attack: u32,
    pub best_chain: u32,
}

/// The same everywhere, so that the daily challenge is too.
pub(crate) fn today() -> u32 {
    (chainfall_platform::clock::since_1970().as_secs() / DAY_SECONDS) as u32
}

impl Day {
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            rounds: self.rounds.saturating_add(other.rounds),
            contests: self.contests.saturating_add(other.contests),
            wins: self.wins.saturating_add(other.wins),
            ticks: self.ticks.saturating_add(other.ticks),
            pieces: self.pieces.saturating_add(other.pieces),
            attack: self.attack.saturating_add(other.attack),
            best_chain: self.best_chain.max(other.best_chain),
            ..self
        }
    }

    /// Its noon, in seconds since 1970.
    pub(crate) fn noon(self) -> u64 {
        u64::from(self.day) * DAY_SECONDS + DAY_SECONDS / 2
    }
}

impl Progress {
    /// Oldest first. Of two entries for one day, the smaller is taken for an earlier copy.
    pub(crate) fn days(&self, style: Style) -> Vec<Day> {
        let mut days = BTreeMap::new();
        for &day in self.days.iter().filter(|day| day.style == style) {
            let known: &mut Day = days.entry(day.day).or_insert(day);
            *known = std::cmp::max_by_key(*known, day, |day| day.rounds);
        }
        days.into_values().collect()
    }

    fn count(&mut self, round: Day) {
        let earlier = self.days(round.style).into_iter().find(|day| day.day == round.day);
        self.days.retain(|day| (day.day, day.style) != (round.day, round.style));
        self.days.push(earlier.map_or(round, |earlier| earlier.and(round)));
    }
}

pub(super) fn count_round(
    _: On<RoundEnded>,
    (game, clock): (Res<Game>, Res<Clock>),
    boards: Query<(&Board, &Tally)>,
    mut progress: ResMut<Progress>,
) {
    let is_real = Screen::results_of(game.kind).is_some() && !game.assisted;
    let Some(seat) = game.lone_person().filter(|_| is_real) else { return };
    let own: Vec<_> = boards.iter().filter(|(board, _)| board.seat == seat).collect();
    let narrowed = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
    let is_contest = game.seats.len() > 1;
    for (board, tally) in &own {
        progress.count(Day {
            day: today(),
            style: board.style,
            rounds: 1,
            contests: is_contest.into(),
            wins: (is_contest && game.has_won(seat)).into(),
            // In Swap, two boards share the time.
            ticks: narrowed(clock.elapsed / own.len() as u64),
            pieces: tally.pieces,
            attack: narrowed(tally.attack),
            best_chain: tally.best_chain,
        });
    }
}

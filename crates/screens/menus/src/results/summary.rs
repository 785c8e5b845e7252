//! All that the results show, taken from the round as it ends.

use bevy::prelude::*;
use chainfall_core::{Boards, Clock, Ending, History, Hud, MatchSetup, Outcome, Sample, Score, Tally};
use chainfall_driver::{Game, GameKind, Holder, RoundEnded};
use chainfall_rules::Style;
use chainfall_seats::LocalGame;
use chainfall_ui::Phrase;

use crate::{play, records, words};

#[derive(Resource, Clone)]
pub(super) struct Summary {
    pub(super) headline: Phrase,
    /// The seat whose colour the headline takes.
    pub(super) winner: Option<usize>,
    pub(super) mode: String,
    pub(super) ticks: u64,
    pub(super) first_to: u32,
    pub(super) match_goes_on: bool,
    pub(super) seats: Vec<SeatSummary>,
    /// The place that it took among the records, from 0.
    pub(super) place: Option<usize>,
    pub(super) assisted: bool,
    pub(super) next: Option<LocalGame>,
}

#[derive(Clone)]
pub(super) struct SeatSummary {
    pub(super) name: Phrase,
    pub(super) style: Style,
    pub(super) wins: u32,
    pub(super) score: u32,
    pub(super) tally: Tally,
    pub(super) hud: Hud,
    pub(super) history: Vec<Sample>,
    pub(super) forfeit: Option<String>,
}

pub(super) fn sum_up(ended: On<RoundEnded>, game: Res<Game>, mut commands: Commands) {
    let (outcome, game) = (ended.0, game.clone());
    if matches!(game.kind, GameKind::Local | GameKind::Online) {
        commands.queue(move |world: &mut World| {
            let place = records::enter_round(world);
            let summary = Summary::new(world, &game, outcome, place);
            world.insert_resource(summary);
        });
    }
}

impl Summary {
    fn new(world: &World, game: &Game, outcome: Outcome, place: Option<usize>) -> Self {
        let setup = world.resource::<MatchSetup>();
        let seats =
            (game.seats.iter().zip(&setup.seats).enumerate()).map(|(seat, (entry, board))| SeatSummary {
                name: words::holder(&entry.holder, game.people()),
                style: board.style,
                wins: game.wins(seat),
                score: Boards::component::<Score>(world, seat).map_or(0, |score| score.0),
                tally: Boards::component(world, seat).copied().unwrap_or_default(),
                hud: Boards::component(world, seat).cloned().unwrap_or_default(),
                history: Boards::component::<History>(world, seat).cloned().unwrap_or_default().0,
                forfeit: entry.forfeit.clone(),
            });
        let match_goes_on = game.seats.len() > 1 && game.first_to > 1 && game.match_winner().is_none();
        Self {
            headline: headline(game, outcome, match_goes_on),
            winner: outcome.winner,
            mode: setup.mode.clone(),
            ticks: world.resource::<Clock>().elapsed,
            first_to: game.first_to,
            match_goes_on,
            seats: seats.collect(),
            place,
            assisted: game.assisted,
            next: play::next_game(world),
        }
    }
}

fn headline(game: &Game, outcome: Outcome, match_goes_on: bool) -> Phrase {
    let winner =
        outcome.winner.filter(|_| game.seats.len() > 1).and_then(|seat| Some((seat, game.seats.get(seat)?)));
    let Some((seat, entry)) = winner else {
        return Phrase::new(match outcome.ending {
            _ if game.seats.len() > 1 => "results-draw",
            Ending::Goal => "results-finished",
            Ending::Limit => "results-time-up",
            _ => "results-game-over",
        });
    };
    let key = match (game.people() == 1, matches!(entry.holder, Holder::Person(_))) {
        (true, true) => "results-you-win",
        (true, false) => "results-you-lose",
        (false, _) => "results-seat-wins",
    };
    Phrase::new(key).arg("seat", seat + 1).arg("of", if match_goes_on { "round" } else { "match" })
}

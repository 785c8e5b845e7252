//! All that the results show, taken from the round as it ends.

use bevy::prelude::*;
use chainfall_core::{Boards, Clock, Ending, History, Hud, MatchSetup, Outcome, Sample, Score, Tally};
use chainfall_driver::{Game, GameKind, Holder, RoundEnded};
use chainfall_rules::Style;
use chainfall_ui::{Locale, Phrase, names};

use crate::records::RecordKeeper;

#[derive(Resource, Clone)]
pub(crate) struct Summary {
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

pub(super) fn sum_up(
    ended: On<RoundEnded>,
    mut commands: Commands,
    (game, setup, clock, locale): (Res<Game>, Res<MatchSetup>, Res<Clock>, Res<Locale>),
    in_play: Res<Boards>,
    boards: Query<(&Score, &Tally, &Hud, &History)>,
    mut records: RecordKeeper,
) {
    if !matches!(game.kind, GameKind::Local | GameKind::Online) {
        return;
    }
    let seats = game.seats.iter().zip(boards.iter_many(in_play.iter())).enumerate();
    let seats = seats.map(|(seat, (entry, (score, tally, hud, history)))| SeatSummary {
        name: match entry.holder {
            Holder::Person(_) if game.people() == 1 => "menus-you".into(),
            _ => names::holder(&entry.holder, seat, &locale),
        },
        style: setup.seats[seat].style,
        wins: game.wins(seat),
        score: score.0,
        tally: *tally,
        hud: hud.clone(),
        history: history.0.clone(),
        forfeit: entry.forfeit.clone(),
    });
    let match_goes_on = game.seats.len() > 1 && game.first_to > 1 && game.match_winner().is_none();
    commands.insert_resource(Summary {
        headline: headline(&game, ended.0, match_goes_on),
        winner: ended.0.winner,
        mode: setup.mode.clone(),
        ticks: clock.elapsed,
        first_to: game.first_to,
        match_goes_on,
        seats: seats.collect(),
        place: records.enter_round(&game, &setup),
        assisted: game.assisted,
    });
}

fn headline(game: &Game, outcome: Outcome, match_goes_on: bool) -> Phrase {
    let Some(seat) = outcome.winner.filter(|_| game.seats.len() > 1) else {
        return Phrase::new(match outcome.ending {
            _ if game.seats.len() > 1 => "results-draw",
            Ending::Goal => "results-finished",
            Ending::Limit => "results-time-up",
            _ => "results-game-over",
        });
    };
    let person = game.seats.iter().position(|seat| matches!(seat.holder, Holder::Person(_)));
    let key = match (game.people() == 1, person.is_some_and(|person| game.has_won(person))) {
        (true, true) => "results-you-win",
        (true, false) => "results-you-lose",
        (false, _) => "results-seat-wins",
    };
    Phrase::new(key).arg("seat", seat + 1).arg("of", if match_goes_on { "round" } else { "match" })
}

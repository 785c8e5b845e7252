//! All that the results show, taken from the round as it ends.

use bevy::prelude::*;
use chainfall_core::{
    AllBoards, Board, Catalog, Clock, Ending, History, Hud, LineTimes, MatchSetup, Outcome, Ranking, Round,
    Sample, Score, Tally,
};
use chainfall_driver::{Game, GameKind, Holder, RoundEnded};
use chainfall_rules::Style;
use chainfall_ui::{Phrase, names, theme};
use chainfall_view::TimesToBeat;

use crate::{records::RecordKeeper, statistics::Counts};

#[derive(Resource, Clone)]
pub(crate) struct Summary {
    pub(super) headline: Phrase,
    /// The seat whose colour, or whose team's, the headline takes.
    pub(super) winner: Option<usize>,
    /// Who won, if the headline leaves that open.
    pub(super) verdict: Option<Phrase>,
    pub(super) mode: String,
    pub(super) ticks: u64,
    pub(super) first_to: u32,
    pub(super) match_goes_on: bool,
    pub(super) seats: Vec<SeatSummary>,
    /// The place that it took among the records, from 0.
    pub(super) place: Option<usize>,
    pub(super) assisted: bool,
    pub(super) ranking: Ranking,
    /// In a solo game that times its lines: the clock at each.
    pub(super) line_times: Vec<u64>,
    /// The same for the best game before it.
    pub(super) times_to_beat: Vec<u64>,
}

#[derive(Clone)]
pub(super) struct SeatSummary {
    pub(super) name: Phrase,
    /// From 1.
    pub(super) place: u8,
    pub(super) team: Option<u8>,
    pub(super) wins: u32,
    pub(super) score: u32,
    pub(super) pieces: u32,
    pub(super) counts: Counts,
    /// One, or in Swap two.
    pub(super) boards: Vec<BoardSummary>,
    pub(super) forfeit: Option<String>,
}

#[derive(Clone)]
pub(super) struct BoardSummary {
    pub(super) style: Style,
    pub(super) tally: Tally,
    pub(super) hud: Hud,
    pub(super) history: Vec<Sample>,
}

pub(super) fn sum_up(
    ended: On<RoundEnded>,
    mut commands: Commands,
    (game, setup): (Res<Game>, Res<MatchSetup>),
    mut records: RecordKeeper,
) {
    if matches!(game.kind, GameKind::Local | GameKind::Online) {
        let (outcome, place) = (ended.0, records.enter_round(&game, &setup));
        commands.queue(move |world: &mut World| {
            if let Some(summary) = Summary::of(world, outcome, place) {
                world.insert_resource(summary);
            }
        });
    }
}

impl Summary {
    fn of(world: &World, outcome: Outcome, place: Option<usize>) -> Option<Self> {
        let (game, setup) = (world.get_resource::<Game>()?, world.get_resource::<MatchSetup>()?);
        let match_goes_on = game.seats.len() > 1 && game.first_to > 1 && game.match_winner().is_none();
        let of = if match_goes_on { "round" } else { "match" };
        let winner = outcome.winner.filter(|_| game.seats.len() > 1);
        let team = winner.and_then(|seat| setup.seats.get(seat)?.team);
        let (headline, verdict) = match winner {
            None => (ending(game, outcome), None),
            Some(seat) => winning_words(game, seat, team, of),
        };
        let seats = 0..game.seats.len().min(setup.seats.len());
        Some(Self {
            headline,
            winner: outcome.winner,
            verdict,
            mode: setup.mode.clone(),
            ticks: world.resource::<Clock>().elapsed,
            first_to: game.first_to,
            match_goes_on,
            seats: seats.map(|seat| SeatSummary::of(world, game, setup, seat)).collect(),
            place,
            assisted: game.assisted,
            ranking: world.resource::<Catalog>().mode(&setup.mode).map_or(Ranking::None, |mode| mode.ranking),
            line_times: AllBoards::of_seat::<LineTimes>(world, 0).flat_map(|times| times.0.clone()).collect(),
            times_to_beat: world.resource::<TimesToBeat>().0.clone(),
        })
    }

    /// Each seat with its board, if there are at most two of either.
    pub(super) fn duel(&self) -> Option<Vec<(&SeatSummary, &BoardSummary)>> {
        let boards = self.seats.iter().flat_map(|seat| seat.boards.iter().map(move |board| (seat, board)));
        Some(boards.collect::<Vec<_>>())
            .filter(|boards| boards.len() <= 2 && boards.len() == self.seats.len())
    }

    /// Each seat with its index. Of those that share a place, team-mates stand together.
    pub(super) fn by_place(&self) -> Vec<(usize, &SeatSummary)> {
        let mut seats: Vec<_> = self.seats.iter().enumerate().collect();
        seats.sort_by_key(|(_, seat)| (seat.place, seat.team));
        seats
    }

    /// The wins of each team, or else of each seat.
    pub(super) fn wins(&self) -> Vec<(Option<u8>, u32)> {
        let mut sides: Vec<_> = self.seats.iter().map(|seat| (seat.team, seat.wins)).collect();
        sides.sort_by_key(|&(team, _)| team);
        sides.dedup_by(|one, other| one.0.is_some() && one.0 == other.0);
        sides
    }
}

impl SeatSummary {
    fn of(world: &World, game: &Game, setup: &MatchSetup, seat: usize) -> Self {
        let entry = &game.seats[seat];
        let boards = world.resource::<AllBoards>().iter().filter_map(|&entity| {
            let parts = world.entity(entity).get_components::<(&Board, &Tally, &Hud, &History)>();
            let (board, tally, hud, history) = parts.ok().filter(|(board, ..)| board.seat == seat)?;
            Some(BoardSummary {
                style: board.style,
                tally: *tally,
                hud: hud.clone(),
                history: history.0.clone(),
            })
        });
        let boards: Vec<_> = boards.collect();
        Self {
            name: match entry.holder {
                Holder::Person(_) if game.people() == 1 => "menus-you".into(),
                // The standings give the seat's number, which is all that a person is known by.
                Holder::Person(_) if game.seats.len() > 2 || boards.len() > 1 => Phrase::literal(""),
                _ => names::holder(&entry.holder, seat, world.resource()),
            },
            place: world.resource::<Round>().place(seat, setup).unwrap_or(1),
            team: setup.seats[seat].team,
            wins: game.wins(seat),
            score: Score::of_seat(world, seat).0,
            pieces: Tally::of_seat(world, seat).pieces,
            counts: Counts::of_seat(world, seat),
            boards,
            forfeit: entry.forfeit.clone(),
        }
    }
}

fn ending(game: &Game, outcome: Outcome) -> Phrase {
    Phrase::new(match outcome.ending {
        _ if game.seats.len() > 1 => "results-draw",
        Ending::Goal => "results-finished",
        Ending::Limit => "results-time-up",
        _ => "results-game-over",
    })
}

/// The headline, and what it leaves unsaid: a lone person is told their own fate first.
fn winning_words(game: &Game, winner: usize, team: Option<u8>, of: &str) -> (Phrase, Option<Phrase>) {
    match (game.lone_person(), team) {
        (None, None) => (Phrase::new("results-seat-wins").arg("seat", winner + 1).arg("of", of), None),
        (None, Some(team)) => {
            let letter = theme::team_letter(team).to_string();
            (Phrase::new("results-team-wins").arg("team", letter).arg("of", of), None)
        }
        (Some(person), _) => {
            let has_won = game.has_won(person);
            let seat =
                (game.seats.len() > 2 && !has_won).then(|| Phrase::new("menus-seat").arg("seat", winner + 1));
            let side = team.map(theme::team_name).or(seat);
            (
                Phrase::new(if has_won { "results-you-win" } else { "results-you-lose" }).arg("of", of),
                side.map(|side| Phrase::new("results-winner").arg("side", side)),
            )
        }
    }
}

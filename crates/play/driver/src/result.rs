use bevy_ecs::prelude::*;
use chainfall_core::{Clock, Ending, MatchSetup, Round, Score, Tally, digest};
use chainfall_rules::Style;
use serde::{Deserialize, Serialize};

use crate::Game;

/// One game as the command line reports it, a JSON object on one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ResultLine {
    /// The game's seed.
    pub seed: u64,
    /// The winning seat, or the first of the winning team, from 1; `None` in a draw or a solo game.
    pub winner: Option<usize>,
    /// Why it ended; `None` if it has not.
    pub ending: Option<Ending>,
    /// The round's clock.
    pub ticks: u64,
    /// The [digest] of the last tick.
    pub checksum: String,
    /// Where it was recorded.
    pub replay: Option<String>,
    /// One for each seat.
    pub players: Vec<PlayerResult>,
}

/// One seat of a [`ResultLine`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are those of `Tally` and `GameSeat`")]
pub struct PlayerResult {
    pub style: Style,
    pub score: u32,
    pub pieces: u32,
    pub attack: u64,
    pub sent: u64,
    pub best_chain: u32,
    pub best_chain_points: u32,
    pub topped_out: bool,
    pub think_ms: u64,
    /// See [`Round::place`].
    #[serde(default)]
    pub place: Option<u8>,
    #[serde(default)]
    pub received: u64,
    /// Its team's number, where there are teams.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<String>,
}

impl ResultLine {
    /// The result of the round as it stands.
    pub fn of(world: &World) -> Self {
        let (setup, outcome) = (world.resource::<MatchSetup>(), world.resource::<Round>().outcome());
        let player = |seat: usize| {
            let tally = Tally::of_seat(world, seat);
            let holder = world.get_resource::<Game>().and_then(|game| game.seats.get(seat));
            PlayerResult {
                style: setup.seats[seat].style,
                score: Score::of_seat(world, seat).0,
                pieces: tally.pieces,
                attack: tally.attack,
                sent: tally.sent,
                best_chain: tally.best_chain,
                best_chain_points: tally.best_chain_points,
                topped_out: tally.topped_out,
                think_ms: holder.map_or(0, |seat| seat.think_time.as_millis() as u64),
                place: world.resource::<Round>().place(seat, setup),
                received: tally.received,
                team: setup.seats[seat].team,
                forfeit: holder.and_then(|seat| seat.forfeit.clone()),
            }
        };
        Self {
            seed: setup.seed,
            winner: outcome.and_then(|outcome| outcome.winner).map(|seat| seat + 1),
            ending: outcome.map(|outcome| outcome.ending),
            ticks: world.resource::<Clock>().elapsed,
            checksum: digest(world).to_string(),
            replay: None,
            players: (0..setup.seats.len()).map(player).collect(),
        }
    }
}

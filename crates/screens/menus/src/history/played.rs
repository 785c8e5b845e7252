//! One person's round, as the history keeps it.

use bevy::prelude::*;
use chainfall_core::{Catalog, Ending, MatchSetup};
use chainfall_driver::{Game, GameKind, Holder};
use chainfall_replay::{Recording, Timestamp};
use chainfall_rules::Style;
use chainfall_store::RuleSets;
use serde::{Deserialize, Serialize};

use crate::statistics::Counts;

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Played {
    pub version: u32,
    /// Seconds since 1970.
    pub ended: u64,
    pub mode: String,
    pub style: Style,
    /// The rule set's name, if it had one.
    pub rules: Option<String>,
    /// Which person at this machine, from 1.
    pub player: usize,
    /// Who held the other seats.
    pub others: Vec<String>,
    pub verdict: Verdict,
    pub assisted: bool,
    #[serde(flatten)]
    pub counts: Counts,
    pub replay: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Won,
    Lost,
    Drew,
    Goal,
    TimeUp,
    ToppedOut,
}

impl Verdict {
    pub(super) const fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drew => "drew",
            Self::Goal => "goal",
            Self::TimeUp => "time_up",
            Self::ToppedOut => "topped_out",
        }
    }

    fn of(game: &Game, seat: usize) -> Option<Self> {
        let outcome = game.outcome?;
        Some(match (game.seats.len() > 1, outcome.winner, outcome.ending) {
            (true, None, _) => Self::Drew,
            (true, ..) if game.has_won(seat) => Self::Won,
            (true, ..) => Self::Lost,
            (.., Ending::Goal) => Self::Goal,
            (.., Ending::Limit) => Self::TimeUp,
            _ => Self::ToppedOut,
        })
    }
}

fn name(holder: &Holder) -> String {
    match holder {
        Holder::Person(place) => format!("player{}", place + 1),
        Holder::Cpu(level) => format!("cpu{level}"),
        Holder::Named(name) | Holder::NamedCpu(name) => name.clone(),
        _ => String::new(),
    }
}

impl Played {
    /// One for each person at this machine in the round that has just ended.
    pub(super) fn of_round(world: &World) -> Vec<Self> {
        let game = world
            .get_resource::<Game>()
            .filter(|game| matches!(game.kind, GameKind::Local | GameKind::Online));
        let Some((game, setup)) = game.zip(world.get_resource::<MatchSetup>()) else { return Vec::new() };
        let rules = world.resource::<RuleSets>().name_of(setup, world.resource::<Catalog>());
        let played = |seat: usize| {
            let Holder::Person(place) = game.seats[seat].holder else { return None };
            let others = game.seats.iter().enumerate().filter(|&(other, _)| other != seat);
            Some(Self {
                version: VERSION,
                ended: Timestamp::now().0,
                mode: setup.mode.clone(),
                style: setup.seats.get(seat)?.style,
                rules: rules.map(str::to_owned),
                player: place + 1,
                others: others.map(|(_, other)| name(&other.holder)).collect(),
                verdict: Verdict::of(game, seat)?,
                assisted: game.assisted,
                counts: Counts::of_seat(world, seat),
                replay: world.get_resource::<Recording>().and_then(Recording::name).map(str::to_owned),
            })
        };
        (0..game.seats.len()).filter_map(played).collect()
    }
}

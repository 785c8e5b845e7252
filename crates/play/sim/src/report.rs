//! What a scenario comes to. Scripts rely on these keys.

use bevy_ecs::prelude::*;
use chainfall_core::{
    Award, BoardEvent, Boards, Cause, JammerRate, MinoField, PuyoField, Score, Tally, Tray,
};
use chainfall_formats::Scenario;
use chainfall_rules::{
    Style,
    mino::{Clear, Spin},
};
use serde::{Serialize, Serializer};

use crate::SEAT;

/// The board after a scenario's last tap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The scenario's own.
    pub name: Option<String>,
    /// The rows, with no empty ones on top and no moving piece.
    pub field: Vec<String>,
    /// The score.
    pub score: u32,
    /// The rate in force.
    pub rate: u32,
    /// The carry.
    pub rest: u32,
    /// All that reached the opponent, in the opponent's unit.
    pub sent: u64,
    /// What is left in the tray.
    pub incoming: u64,
    /// Whether the board lost.
    pub topped_out: bool,
    /// One for each lock or `settle`.
    pub locks: Vec<LockReport>,
}

/// What one lock set off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum LockReport {
    /// On a puyo board.
    #[non_exhaustive]
    Puyo {
        /// Its links.
        chain: Vec<LinkReport>,
        /// They left the field empty.
        all_clear: bool,
    },
    /// On a mino board.
    #[non_exhaustive]
    Mino {
        /// What it cleared.
        #[serde(flatten, serialize_with = "write_clear")]
        clear: Clear,
        /// Its points, without those for dropping.
        points: u32,
        /// The table's value, before conversion and offset.
        attack: u32,
    },
}

/// Scripts may compare a lock whole, so it keeps these keys however [`Clear`] grows.
fn write_clear<S: Serializer>(clear: &Clear, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Keys {
        lines: u8,
        spin: Spin,
        ren: u32,
        back_to_back: bool,
        perfect: bool,
    }
    let Clear { lines, spin, ren, back_to_back, perfect, .. } = *clear;
    Keys { lines, spin, ren, back_to_back, perfect }.serialize(serializer)
}

/// One link of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LinkReport {
    /// Its points.
    pub points: u32,
    /// What it sent after offsetting, in the opponent's unit.
    pub sent: u64,
}

impl LockReport {
    pub(crate) fn new(style: Style) -> Self {
        match style {
            Style::Puyo => Self::Puyo { chain: Vec::new(), all_clear: false },
            Style::Mino => Self::Mino { clear: Clear::default(), points: 0, attack: 0 },
        }
    }
}

pub(crate) fn note_event(locks: &mut Vec<LockReport>, style: Style, event: &BoardEvent) {
    use LockReport::{Mino, Puyo};
    match (locks.last_mut(), *event) {
        (_, BoardEvent::Locked { .. }) => locks.push(LockReport::new(style)),
        (Some(Puyo { chain, .. }), BoardEvent::Scored(Award { points, cause: Cause::Link(_), .. })) => {
            chain.push(LinkReport { points, sent: 0 });
        }
        (Some(Puyo { chain, .. }), BoardEvent::Sent { amount, .. }) => {
            if let Some(link) = chain.last_mut() {
                link.sent += amount;
            }
        }
        (Some(Puyo { all_clear, .. }), BoardEvent::Resolved { all_clear: emptied, .. }) => {
            *all_clear = emptied
        }
        (
            Some(Mino { clear, points, .. }),
            BoardEvent::Scored(award @ Award { cause: Cause::Clear(score), .. }),
        ) => {
            (*clear, *points) = (score.clear, award.points);
        }
        (Some(Mino { attack, .. }), BoardEvent::Attacked(made)) => *attack = made.table_lines.unwrap_or(0),
        _ => {}
    }
}

impl Report {
    pub(crate) fn of(world: &World, scenario: &Scenario, locks: Vec<LockReport>) -> Self {
        let board = world.entity(world.resource::<Boards>()[SEAT]);
        let puyos = board.get::<PuyoField>().map(|field| field.to_rows());
        let (rate, tally) = (board.get::<JammerRate>(), board.get::<Tally>().copied().unwrap_or_default());
        Self {
            name: scenario.name.clone(),
            field: puyos
                .or_else(|| board.get::<MinoField>().map(|field| field.to_rows()))
                .unwrap_or_default(),
            score: board.get::<Score>().map_or(0, |score| score.0),
            rate: rate.map_or(0, |rate| rate.in_force),
            rest: rate.map_or(0, |rate| rate.rest),
            sent: tally.sent,
            incoming: board.get::<Tray>().map_or(0, |tray| tray.total()),
            topped_out: tally.topped_out,
            locks,
        }
    }
}

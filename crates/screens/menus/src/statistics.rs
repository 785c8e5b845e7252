//! What a seat did in a round, and the figures that follow from it.

use bevy::prelude::*;
use chainfall_core::{Clock, Score, Tally, Technique};
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_ui::{number::grouped, time::stopwatch};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub ticks: u64,
    pub score: u32,
    pub pieces: u32,
    pub keys: u32,
    pub extra_presses: u32,
    /// The pieces that took those.
    pub faults: u32,
    pub cleared: u32,
    pub attack: u64,
    pub garbage_cleared: u32,
}

impl Counts {
    pub(crate) fn of_seat(world: &World, seat: usize) -> Self {
        let (Tally { pieces, cleared, attack, .. }, ticks) =
            (Tally::of_seat(world, seat), world.resource::<Clock>().elapsed);
        let Technique { keys, extra_presses, faults, garbage_cleared, .. } = Technique::of_seat(world, seat);
        let score = Score::of_seat(world, seat).0;
        Self { ticks, score, pieces, keys, extra_presses, faults, cleared, attack, garbage_cleared }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Figure {
    Time,
    Score,
    Pieces,
    Pace,
    KeysAPiece,
    /// The share of pieces that took the fewest presses, in percent.
    Finesse,
    AttackAMinute,
    AttackAPiece,
    GarbageCleared,
}

impl Figure {
    pub(crate) const fn label(self) -> &'static str {
        match self {
            Self::Time => "results-time",
            Self::Score => "results-score",
            Self::Pieces => "results-pieces",
            Self::Pace => "results-pace",
            Self::KeysAPiece => "results-keys",
            Self::Finesse => "results-finesse",
            Self::AttackAMinute => "results-attack",
            Self::AttackAPiece => "results-attack-a-piece",
            Self::GarbageCleared => "results-garbage",
        }
    }

    /// `None` for a share of no pieces.
    pub(crate) fn of(self, counts: &Counts) -> Option<f64> {
        let seconds = (counts.ticks as f64 / f64::from(TICKS_PER_SECOND)).max(1.0);
        let a_piece = |count: f64| (counts.pieces > 0).then(|| count / f64::from(counts.pieces));
        match self {
            Self::Time => Some(counts.ticks as f64),
            Self::Score => Some(counts.score.into()),
            Self::Pieces => Some(counts.pieces.into()),
            Self::Pace => Some(f64::from(counts.pieces) / seconds),
            Self::KeysAPiece => a_piece(counts.keys.into()),
            Self::Finesse => a_piece(100.0 * f64::from(counts.pieces.saturating_sub(counts.faults))),
            Self::AttackAMinute => Some(60.0 * counts.attack as f64 / seconds),
            Self::AttackAPiece => a_piece(counts.attack as f64),
            Self::GarbageCleared => Some(counts.garbage_cleared.into()),
        }
    }

    pub(crate) fn write(self, value: Option<f64>) -> String {
        let Some(value) = value else { return "–".into() };
        // Rounded down, as beside the board, so that 100% means no fault at all.
        let cut = |places: usize| {
            let scale = 10_f64.powi(places as i32);
            format!("{:.places$}", (value * scale + 1e-6).floor() / scale)
        };
        match self {
            Self::Time => stopwatch(value.round() as u64),
            Self::Score | Self::Pieces | Self::GarbageCleared => grouped(value.round() as u64),
            Self::Pace => cut(2),
            Self::KeysAPiece | Self::AttackAPiece => format!("{value:.2}"),
            Self::Finesse => cut(1) + "%",
            Self::AttackAMinute => cut(1),
        }
    }

    pub(crate) fn text(self, counts: &Counts) -> String {
        self.write(self.of(counts))
    }
}

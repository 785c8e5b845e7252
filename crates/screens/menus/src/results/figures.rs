//! A round's figures in words.

use chainfall_rules::Style;
use chainfall_ui::{Phrase, time::stopwatch};

use super::summary::BoardSummary;
use crate::words;

pub(super) fn length(ticks: u64) -> Phrase {
    Phrase::new("results-length").arg("time", stopwatch(ticks))
}

pub(super) fn pace(pieces_per_100_seconds: u64) -> Phrase {
    Phrase::literal(format!("{}.{:02}", pieces_per_100_seconds / 100, pieces_per_100_seconds % 100))
}

/// So many jammers, or lines.
pub(super) fn attack(style: Style, amount: u64) -> Phrase {
    Phrase::new(format!("results-attack-{style}")).arg("amount", words::count(amount))
}

pub(super) fn best_chain(board: &BoardSummary) -> Phrase {
    match (board.style, board.tally.best_chain) {
        (Style::Puyo, links @ 1..) => Phrase::new("results-links").arg("links", links),
        (Style::Mino, clears @ 2..) => Phrase::new("results-ren").arg("ren", clears - 1),
        _ => Phrase::literal("–"),
    }
}

//! The history as a table for a spreadsheet.

use std::io;

use chainfall_replay::Timestamp;
use chainfall_rules::{Style, TICKS_PER_SECOND};
use chainfall_store::text_cell;

use super::played::Played;
use crate::statistics::Figure;

/// It has a spreadsheet read people's names as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

type Column = (&'static str, fn(&Played) -> String);

const COLUMNS: [Column; 22] = [
    ("ended", |game| Timestamp(game.ended).local_date_and_time()),
    ("mode", |game| text_cell(&game.mode)),
    ("style", |game| game.style.to_string()),
    ("rules", |game| text_cell(game.rules.as_deref().unwrap_or_default())),
    ("player", |game| game.player.to_string()),
    ("others", |game| text_cell(&game.others.join(" / "))),
    ("result", |game| game.verdict.word().into()),
    ("assisted", |game| game.assisted.to_string()),
    ("seconds", |game| format!("{:.3}", game.counts.ticks as f64 / f64::from(TICKS_PER_SECOND))),
    ("score", |game| game.counts.score.to_string()),
    ("cleared", |game| game.counts.cleared.to_string()),
    ("pieces", |game| game.counts.pieces.to_string()),
    ("pieces_a_second", |game| figure(game, Figure::Pace)),
    ("keys", |game| game.counts.keys.to_string()),
    ("keys_a_piece", |game| figure(game, Figure::KeysAPiece)),
    ("extra_presses", |game| if_mino(game, game.counts.extra_presses.to_string())),
    ("finesse_percent", |game| if_mino(game, figure(game, Figure::Finesse))),
    ("attack", |game| game.counts.attack.to_string()),
    ("attack_a_minute", |game| figure(game, Figure::AttackAMinute)),
    ("attack_a_piece", |game| figure(game, Figure::AttackAPiece)),
    ("garbage_cleared", |game| game.counts.garbage_cleared.to_string()),
    ("replay", |game| text_cell(game.replay.as_deref().unwrap_or_default())),
];

fn figure(game: &Played, figure: Figure) -> String {
    figure.of(&game.counts).map(|value| format!("{value:.3}")).unwrap_or_default()
}

fn if_mino(game: &Played, cell: String) -> String {
    if game.style == Style::Mino { cell } else { String::new() }
}

pub(super) fn write(games: &[Played]) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    table.write_record(COLUMNS.map(|(name, _)| name))?;
    for game in games {
        table.write_record(COLUMNS.map(|(_, cell)| cell(game)))?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

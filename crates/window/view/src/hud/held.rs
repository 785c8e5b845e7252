//! In a replay, the buttons that each seat is holding.

use bevy::prelude::*;
use chainfall_art::cabinet::FOOT;
use chainfall_core::{Board, Clock, MatchSetup};
use chainfall_driver::{Game, GameKind, Journal};
use chainfall_rules::{
    Button::{self, Anticlockwise, Clockwise, HalfTurn, HardDrop, Hold, Left, Right, SoftDrop},
    Style,
};
use chainfall_ui::theme;

use super::draw_sign;
use crate::{
    ActiveSkin, BoardPlace, Layer, Painter,
    layout::{Arrangement, FIELD, KeysPlace, RIGHT_COLUMN},
};

const KEY: f32 = 1.5;
const PADDING: f32 = 0.25;
const ROWS: [&[Button]; 3] =
    [&[Anticlockwise, HalfTurn, Clockwise], &[Left, SoftDrop, Right], &[Hold, HardDrop]];
/// Where the list of keys would be.
const PANEL: Rect = Rect {
    min: vec2(RIGHT_COLUMN.start, -FOOT),
    max: vec2(RIGHT_COLUMN.end, -FOOT + ROWS.len() as f32 * KEY + 2.0 * PADDING),
};
/// On a board with no room for that: one row behind the cells.
const IN_FIELD: Rect = Rect { min: vec2(0.2, 15.6), max: vec2(FIELD.x - 0.2, 16.9) };

pub(super) fn draw_held_buttons(
    mut painter: ResMut<Painter>,
    (game, journal): (If<Res<Game>>, If<Res<Journal>>),
    (clock, setup, skin, arrangement): (Res<Clock>, Res<MatchSetup>, Res<ActiveSkin>, Res<Arrangement>),
    boards: super::InPlay<(&Board, &BoardPlace)>,
) {
    if game.kind != GameKind::Replay {
        return;
    }
    let latest = clock.tick.checked_sub(1).and_then(|tick| journal.buttons(tick)).unwrap_or_default();
    for (board, place) in &boards {
        let has = |&button: &Button| match button {
            Hold => board.style == Style::Mino && setup.rules.mino.hold,
            HalfTurn => board.style == Style::Mino && setup.rules.mino.half_turn,
            _ => true,
        };
        let mut rows: Vec<Vec<_>> =
            ROWS.iter().map(|row| row.iter().copied().filter(has).collect()).collect();
        let (accent, has_column) =
            (skin.seat_colour(board.seat), arrangement.keys(place) == Some(KeysPlace::Column));
        let mut pen = painter.beside(place, if has_column { Layer::Cells } else { Layer::Backdrop });
        let area = if has_column {
            pen.panel(PANEL, accent);
            PANEL.inflate(-PADDING)
        } else {
            rows = vec![rows.concat()];
            IN_FIELD
        };
        for (y, row) in rows.iter().enumerate() {
            let pitch = area.size() / vec2(row.len() as f32, rows.len() as f32);
            for (x, &button) in row.iter().enumerate() {
                let middle = vec2(area.min.x, area.max.y) + pitch * vec2(x as f32 + 0.5, -0.5 - y as f32);
                let is_held = latest.get(board.seat).is_some_and(|held| held.contains(button));
                let (face, ink) = if is_held { (accent, theme::INK) } else { (theme::ROW, theme::MUTED) };
                pen.tablet(Rect::from_center_size(middle, pitch - 0.14), 0.25, face);
                draw_sign(&mut pen, button, middle, (0.68 * pitch.min_element(), pitch.x - 0.25), ink);
            }
        }
    }
}

//! A person's keys, under their next pieces or under the board.

use bevy::prelude::*;
use chainfall_art::{cabinet::FOOT, text_width};
use chainfall_controls::{Control, KeyHint, KeyHints, TouchControls};
use chainfall_core::{Board, MatchSetup};
use chainfall_driver::{Game, GameKind, Holder};
use chainfall_rules::{Button, Style};
use chainfall_ui::{FONT, Phrase, theme};

use crate::{
    ActiveSkin, Align, BoardPlace, Layer, Painter, Pen,
    layout::{Arrangement, KeysPlace, RIGHT_COLUMN, SHELF},
};

const ROW: f32 = 1.13;
/// More rows than this are set closer, to leave room for what mods draw above them.
const MOST_ROWS: usize = 8;
const PADDING: f32 = 0.17;
const SHELF_COLUMNS: usize = 3;
const TEXT: f32 = 0.58;
const CAP: f32 = 0.92;
/// The most of a row that its keys may take.
const WIDEST_KEYS: f32 = 2.5;
/// With a unit of fewer logical pixels, labels are at their smallest, so the rows have to say less.
const CRAMPED_BELOW: f32 = 19.0;

pub(super) fn draw_keys(
    mut painter: ResMut<Painter>,
    (setup, skin): (Res<MatchSetup>, Res<ActiveSkin>),
    (game, hints): (If<Res<Game>>, If<Res<KeyHints>>),
    (touch, arrangement): (Res<TouchControls>, Res<Arrangement>),
    boards: super::InPlay<(&Board, &BoardPlace)>,
) {
    let has_keys = |seat| game.people() > 0 && touch.seat != Some(seat);
    for (board, place) in boards.iter().filter(|(board, _)| has_keys(board.seat)) {
        let Some(&Holder::Person(person)) = game.seats.get(board.seat).map(|seat| &seat.holder) else {
            continue;
        };
        let Some(keys_place) = arrangement.keys(place) else { continue };
        let applies = |control: Control| match (control, board.style) {
            (Control::Play(Button::Hold), style) => style == Style::Mino && setup.rules.mino.hold,
            (Control::Play(Button::HalfTurn), style) => style == Style::Mino && setup.rules.mino.half_turn,
            (Control::Play(Button::HardDrop), Style::Puyo) => setup.rules.puyo.hard_drop,
            (Control::Play(_) | Control::Pause, _) => true,
            _ => game.kind == GameKind::Local,
        };
        let pause = if game.kind == GameKind::Local { "view-key-pause" } else { "view-key-menu" };
        let rows = rows(hints.of(person), pause, place.unit() < CRAMPED_BELOW, applies);
        let row = ROW * (MOST_ROWS as f32 / rows.len() as f32).min(1.0);
        let (panel, columns, row) = match keys_place {
            KeysPlace::Column => {
                let top = -FOOT + 2.0 * PADDING + row * rows.len() as f32;
                (Rect::new(RIGHT_COLUMN.start, -FOOT, RIGHT_COLUMN.end, top), 1, row)
            }
            KeysPlace::Shelf => (SHELF, SHELF_COLUMNS, ROW),
        };
        let (mut pen, pitch) = (painter.beside(place, Layer::Cells), panel.width() / columns as f32);
        pen.panel(panel, skin.seat_colour(board.seat));
        for x in (1..columns).map(|column| panel.min.x + pitch * column as f32) {
            pen.bar(Rect::new(x - 0.035, panel.min.y + 0.3, x + 0.035, panel.max.y - 0.3), theme::EDGE);
        }
        for (index, (label, keys)) in rows.into_iter().enumerate() {
            let left = panel.min.x + pitch * (index % columns) as f32;
            let middle = panel.max.y - PADDING - row * ((index / columns) as f32 + 0.5);
            draw_row(&mut pen, label, &keys, (left + 0.22, left + pitch - 0.22), middle);
        }
    }
}

/// Left and right share a row; the others show a second key if it is short.
fn rows<'a>(
    hints: &'a [KeyHint],
    pause: &'static str,
    is_cramped: bool,
    applies: impl Fn(Control) -> bool,
) -> Vec<(&'static str, Vec<&'a str>)> {
    let keys = |control| {
        hints
            .iter()
            .filter(move |hint| hint.control == control)
            .flat_map(|hint| &hint.keys)
            .map(String::as_str)
    };
    let shifts = [Button::Left, Button::Right].into_iter().filter_map(|way| keys(Control::Play(way)).next());
    let others = [
        (if is_cramped { "view-key-soft" } else { "view-key-soft-drop" }, Control::Play(Button::SoftDrop)),
        (if is_cramped { "view-key-hard" } else { "view-key-hard-drop" }, Control::Play(Button::HardDrop)),
        ("view-key-clockwise", Control::Play(Button::Clockwise)),
        ("view-key-anticlockwise", Control::Play(Button::Anticlockwise)),
        ("view-key-half-turn", Control::Play(Button::HalfTurn)),
        ("view-key-hold", Control::Play(Button::Hold)),
        (pause, Control::Pause),
        ("view-key-retry", Control::Retry),
    ];
    let others = others.into_iter().filter(|&(_, control)| applies(control)).map(|(label, control)| {
        let fits = !is_cramped && keys(control).take(2).map(cap_width).sum::<f32>() < WIDEST_KEYS;
        (label, keys(control).take(if fits { 2 } else { 1 }).collect::<Vec<_>>())
    });
    [("view-key-shift", shifts.collect())].into_iter().chain(others).filter(|row| !row.1.is_empty()).collect()
}

fn cap_width(key: &str) -> f32 {
    (text_width(key, FONT) * TEXT * 0.9 + 0.2).max(CAP)
}

fn draw_row(pen: &mut Pen, label: &'static str, keys: &[&str], (mut left, right): (f32, f32), middle: f32) {
    let squeeze = (WIDEST_KEYS / keys.iter().copied().map(cap_width).sum::<f32>()).min(1.0);
    for key in keys {
        let cap = Rect::new(left, middle - CAP / 2.0, left + cap_width(key) * squeeze, middle + CAP / 2.0);
        pen.plate(cap, 0.2, CAP, theme::MUTED);
        pen.label(Phrase::literal(key), cap.center(), TEXT).within(cap.width() - 0.1).colour(theme::INK);
        left = cap.max.x + 0.08;
    }
    pen.label(label, vec2(right, middle), TEXT).align(Align::Right).within(right - left);
}

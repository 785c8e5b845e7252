//! The figures in a column or the top strip: a mode's own first, then the usual ones while there is room.

use std::ops::Range;

use bevy::prelude::*;
use chainfall_art::cabinet::FOOT;
use chainfall_core::{
    AllClearBonus, AttackLedger, Board, Catalog, Hud, JammerRate, MatchSetup, ReadoutValue, Readouts, Tally,
    Target, Technique,
};
use chainfall_driver::{Game, GameKind};
use chainfall_rules::{Style, jammer::Multiplier};
use chainfall_ui::{Phrase, number::grouped, theme, time};

use crate::{
    ActiveSkin, Align, BoardPlace, Explained, Layer, Mark, Painter, Pen, Tile, VideoSettings,
    characters::{Perch, Troupe},
    layout::{Form, Header, LEFT_COLUMN, RIGHT_COLUMN, STRIP_FIGURES},
};

const ROW: f32 = 1.85;
/// In logical pixels. Text stops shrinking at a readable size, so in a lower row its two lines would overlap.
const LOWEST_ROW: f32 = 26.0;
/// The rows that fit below the captions. A mode that shows more gets smaller ones.
const ROWS: usize = 5;
/// Those that fit in the strip, or over a hold or a waiting board.
const FEW_ROWS: usize = 2;
const BOTTOM: f32 = 0.1;
const PADDING: f32 = 0.15;

/// Where a board has its figures. In a column they stand on the bottom of `area`.
struct Room {
    area: Rect,
    lines: usize,
    columns: usize,
}

impl Room {
    fn of(place: &BoardPlace, has_character: bool) -> Option<Self> {
        let column = |side: Range<f32>, bottom: f32, lines| {
            Some(Self { area: Rect::new(side.start, bottom, side.end, bottom), lines, columns: 1 })
        };
        match (place.form, place.header, place.bench) {
            (Form::Full, _, Some(bench)) => column(LEFT_COLUMN, bench.max.y + 0.25, FEW_ROWS),
            (Form::Full, Header::None, _) => column(LEFT_COLUMN, BOTTOM, ROWS),
            (Form::Full, ..) => column(LEFT_COLUMN, -FOOT, ROWS + 1),
            (Form::Tall, header, _) => {
                // With the wins in the header, the figures have their corner too.
                let right = if header == Header::Named { RIGHT_COLUMN.end } else { STRIP_FIGURES.max.x };
                let area = Rect { max: STRIP_FIGURES.max.with_x(right), ..STRIP_FIGURES };
                let beside_it = Rect { min: area.min.with_x(Perch::IN_STRIP.max.x + PADDING), ..area };
                Some(Self {
                    area: if has_character { beside_it } else { area },
                    lines: FEW_ROWS,
                    columns: if has_character { 1 } else { 2 },
                })
            }
            (Form::Slim, Header::Named, _) => {
                column(RIGHT_COLUMN, place.form.corner_panel().max.y + 0.25, FEW_ROWS)
            }
            (Form::Slim | Form::Bare, ..) => None,
        }
    }
}

struct Row {
    label: &'static str,
    value: Value,
    colour: Color,
}

enum Value {
    Text(Phrase),
    Meter(u64, u64),
}

impl From<ReadoutValue> for Value {
    fn from(value: ReadoutValue) -> Self {
        Self::Text(match value {
            ReadoutValue::Meter(part, whole) => return Self::Meter(part, whole),
            ReadoutValue::Number(number) => Phrase::literal(grouped(number)),
            ReadoutValue::OutOf(part, whole) => Phrase::literal(format!("{part}/{whole}")),
            ReadoutValue::Time(ticks) => Phrase::literal(time::clock(ticks)),
            _ => Phrase::literal(""),
        })
    }
}

pub(super) fn draw_readouts(
    mut painter: ResMut<Painter>,
    skin: Res<ActiveSkin>,
    boards: super::InPlay<(&Board, &BoardPlace, &Hud, &Readouts, &JammerRate, &AttackLedger, &Target)>,
    huds: Query<(&Board, &Hud)>,
    techniques: super::InPlay<(&Board, &Tally, &Technique)>,
    (catalog, setup): (Res<Catalog>, Res<MatchSetup>),
    (troupe, settings, explained): (Troupe, Res<VideoSettings>, Res<Explained>),
    game: Option<Res<Game>>,
    mut perches: super::InPlay<(&Board, &mut Perch)>,
) {
    // A lesson's clock stands still, so it has no pace.
    let shows_all = settings.all_figures && game.is_none_or(|game| game.kind != GameKind::Lesson);
    let is_race = catalog.mode(&setup.mode).is_ok_and(|mode| mode.race_lines.is_some());
    for (board, place, hud, readouts, rate, ledger, target) in &boards {
        let Some((_, tally, technique)) = techniques.iter().find(|(other, ..)| other.seat == board.seat)
        else {
            continue;
        };
        let has_character = troupe.actor(board.seat).is_some();
        let mut perch_on = |floor| {
            for (_, mut perch) in perches.iter_mut().filter(|(other, _)| other.seat == board.seat) {
                perch.set_if_neq(if has_character { Perch::of(place, floor) } else { Perch(None) });
            }
        };
        let own =
            readouts.iter().map(|it| Row { label: it.label, value: it.value.into(), colour: theme::ACCENT });
        let mut rows: Vec<_> = own.collect();
        let row = |label, text: String| Row {
            label,
            value: Value::Text(Phrase::literal(text)),
            colour: theme::TEXT,
        };
        // Targets change, and the rows should not.
        let is_mixed = boards.iter().any(|(other, ..)| other.style != board.style);
        let (store, knows_store) = match board.style {
            Style::Mino => ("view-gauge", explained.gauge),
            Style::Puyo => ("view-store", explained.store),
        };
        let rate_colour = if rate.margin.multiplier == Multiplier::ONE { theme::TEXT } else { theme::ACCENT };
        // A seat's two boards share the round's time, and reckon attack in different units.
        let own_huds = huds.iter().filter(|(other, _)| other.seat == board.seat);
        let pace: f64 = own_huds.map(|(_, hud)| hud.pieces_per_100_seconds as f64 / 100.0).sum();
        let attack = hud.attack_per_10_minutes as f64 / 10.0;
        let a_piece = |count: u64| format!("{:.2}", count as f64 / f64::from(tally.pieces.max(1)));
        let (is_mino, fights) = (board.style == Style::Mino, target.seat.is_some());
        let usual = [
            (
                (is_mixed || target.style != board.style).then(|| row(store, ledger.stored.to_string())),
                knows_store,
            ),
            (
                fights.then(|| Row { colour: rate_colour, ..row("view-rate", rate.in_force.to_string()) }),
                explained.rate,
            ),
            (Some(row("view-pace", format!("{pace:.2}"))), is_race),
            ((is_mino && !fights).then(|| row("view-finesse", technique.extra_presses.to_string())), is_race),
            ((is_mino && !fights).then(|| row("view-keys", a_piece(technique.keys.into()))), is_race),
            ((place.bench.is_none() && !is_race).then(|| row("view-attack", format!("{attack:.1}"))), false),
            ((is_mino && fights).then(|| row("view-attack-a-piece", a_piece(tally.attack))), false),
        ];
        let usual = usual.into_iter();
        let usual = usual.filter_map(|(row, is_explained)| row.filter(|_| is_explained || shows_all));
        let room = Room::of(place, has_character);
        perch_on(room.as_ref().map_or(BOTTOM, |room| room.area.min.y));
        let Some(Room { area, lines: most_lines, columns }) = room else { continue };
        let stretch = (LOWEST_ROW / (ROW * place.unit())).max(1.0);
        let spare = ((most_lines as f32 / stretch) as usize * columns).saturating_sub(rows.len());
        let is_crowded = place.form == Form::Full && place.bench.is_some();
        rows.extend(usual.take(if is_crowded { 0 } else { spare }));
        if rows.is_empty() {
            continue;
        }

        let lines = rows.len().div_ceil(columns);
        let scale = (most_lines as f32 / lines as f32).min(stretch);
        let height = 2.0 * PADDING + ROW * scale * lines as f32;
        let panel = if place.form == Form::Tall {
            area
        } else {
            Rect { max: area.max.with_y(area.min.y + height), ..area }
        };
        perch_on(panel.max.y);
        let is_centred = stretch > 1.0 || place.header != Header::None;
        let first_top = panel.max.y - PADDING - f32::from(is_centred) * (panel.height() - height) / 2.0;
        let mut pen = painter.beside(place, Layer::Cells);
        pen.panel(panel, skin.seat_colour(board.seat));
        if columns > 1 {
            pen.bar(Rect::from_center_size(panel.center(), vec2(0.06, panel.height() - 0.6)), theme::EDGE);
        }
        let pitch = (panel.width() - 0.3) / columns as f32;
        for (index, row) in rows.into_iter().enumerate() {
            let (left, line) = (panel.min.x + 0.35 + pitch * (index % columns) as f32, index / columns);
            let top = first_top - ROW * scale * line as f32;
            draw_row(&mut pen, row, (left, left + pitch - 0.4), top, scale, line > 0);
        }
    }
}

fn draw_row(pen: &mut Pen, row: Row, (left, right): (f32, f32), top: f32, scale: f32, ruled: bool) {
    if ruled {
        pen.bar(Rect::new(left, top - 0.025, right, top + 0.025), Color::WHITE).fade(0.03);
    }
    pen.label(row.label, vec2(left, top - 0.44 * scale), 0.58 * scale)
        .align(Align::Left)
        .within(right - left)
        .colour(theme::MUTED);
    let middle = top - 1.24 * scale;
    match row.value {
        Value::Text(text) => {
            pen.label(text, vec2(right, middle), 0.88 * scale)
                .align(Align::Right)
                .within(right - left)
                .colour(row.colour);
        }
        Value::Meter(part, whole) => {
            // A short meter is counted in steps, a long one is a plain bar.
            let steps = if (1..=12).contains(&whole) { whole } else { 1 };
            let (pitch, filled) =
                ((right - left + 0.1) / steps as f32, steps as f32 * part as f32 / whole.max(1) as f32);
            for step in (0..steps).map(|step| step as f32) {
                let left = left + pitch * step;
                let cell = |share: f32| {
                    Rect::new(left, middle - 0.3 * scale, left + (pitch - 0.1) * share, middle + 0.3 * scale)
                };
                pen.bar(cell(1.0), theme::ROW);
                pen.bar(cell((filled - step).clamp(0.0, 1.0)), row.colour);
            }
        }
    }
}

/// Where a mino board has its hold, a puyo board has its best chain, or the all clear that it holds.
pub(super) fn draw_best_chains(
    mut painter: ResMut<Painter>,
    skin: Res<ActiveSkin>,
    boards: Query<(&Board, &BoardPlace, &Tally, &AllClearBonus)>,
) {
    for (board, place, tally, bonus) in boards {
        let (mut pen, panel) = (painter.beside(place, Layer::Cells), place.form.corner_panel());
        let middle = panel.center() - Vec2::Y * 0.48;
        if bonus.0 {
            pen.titled_panel("view-all-clear", panel, theme::ACCENT);
            pen.tile(Tile::Mark(Mark::Glow), middle, 4.0).tint(theme::ACCENT);
            pen.tile(Tile::Icon(crate::TrayIcon::Star), middle, 2.0);
        } else {
            let accent = skin.seat_colour(board.seat);
            pen.titled_panel("view-best-chain", panel, accent);
            pen.title(Phrase::literal(tally.best_chain), middle, 2.2, 4.5, accent);
        }
    }
}

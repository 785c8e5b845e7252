//! The figures in the left column or the top strip: a mode's own first, then the usual ones while there is room.

use bevy::prelude::*;
use chainfall_core::{
    AllClearBonus, AttackLedger, Board, Hud, JammerRate, ReadoutValue, Readouts, Tally, Target,
};
use chainfall_rules::{Style, jammer::Multiplier};
use chainfall_ui::{Phrase, number::grouped, theme, time};

use crate::{
    ActiveSkin, Align, BoardPlace, Layer, Mark, Painter, Pen, Tile,
    layout::{Form, LEFT_COLUMN, STRIP_FIGURES},
};

const ROW: f32 = 1.85;
/// In logical pixels. Text stops shrinking at a readable size, so in a lower row its two lines would overlap.
const LOWEST_ROW: f32 = 26.0;
/// The rows that fit below the captions. A mode that shows more gets smaller ones.
const ROWS: usize = 5;
/// Those that fit in the strip, two by two.
const ROWS_IN_STRIP: usize = 4;
const BOTTOM: f32 = 0.1;
const PADDING: f32 = 0.15;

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
    boards: Query<(&Board, &BoardPlace, &Hud, &Readouts, &JammerRate, &AttackLedger, &Target)>,
) {
    for (board, place, hud, readouts, rate, ledger, target) in boards {
        let own =
            readouts.iter().map(|it| Row { label: it.label, value: it.value.into(), colour: theme::ACCENT });
        let mut rows: Vec<_> = own.collect();
        let row = |label, text: String| Row {
            label,
            value: Value::Text(Phrase::literal(text)),
            colour: theme::TEXT,
        };
        let store = if board.style == Style::Mino { "view-gauge" } else { "view-store" };
        let rate_colour = if rate.margin.multiplier == Multiplier::ONE { theme::TEXT } else { theme::ACCENT };
        let usual = [
            (target.style != board.style).then(|| row(store, ledger.stored.to_string())),
            target.seat.map(|_| Row { colour: rate_colour, ..row("view-rate", rate.in_force.to_string()) }),
            Some(row("view-pace", format!("{:.2}", hud.pieces_per_100_seconds as f64 / 100.0))),
            Some(row("view-attack", format!("{:.1}", hud.attack_per_10_minutes as f64 / 10.0))),
        ];
        let (room, columns) = match place.form {
            Form::Full => (ROWS, 1),
            Form::Tall => (ROWS_IN_STRIP, 2),
            Form::Slim | Form::Bare => continue,
        };
        let stretch = if columns == 1 { (LOWEST_ROW / (ROW * place.unit())).max(1.0) } else { 1.0 };
        let spare = ((room as f32 / stretch) as usize).saturating_sub(rows.len());
        rows.extend(usual.into_iter().flatten().take(spare));
        if rows.is_empty() {
            continue;
        }

        let lines = rows.len().div_ceil(columns);
        let scale = ((room / columns) as f32 / lines as f32).min(stretch);
        let panel = match place.form {
            Form::Tall => STRIP_FIGURES,
            _ => Rect::new(
                LEFT_COLUMN.start,
                BOTTOM,
                LEFT_COLUMN.end,
                BOTTOM + 2.0 * PADDING + ROW * scale * lines as f32,
            ),
        };
        let mut pen = painter.beside(place, Layer::Cells);
        pen.panel(panel, skin.seat_colour(board.seat));
        if columns > 1 {
            pen.bar(Rect::from_center_size(panel.center(), vec2(0.06, panel.height() - 0.6)), theme::EDGE);
        }
        let pitch = (panel.width() - 0.3) / columns as f32;
        for (index, row) in rows.into_iter().enumerate() {
            let (left, line) = (panel.min.x + 0.35 + pitch * (index % columns) as f32, index / columns);
            let top = panel.max.y - PADDING - ROW * scale * line as f32;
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

//! Every registered value, mods' included.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, CollapsingHeader, FontSelection, Galley, Label, RichText, Ui,
    text::{LayoutJob, TextWrapping},
};
use chainfall_core::{AllBoards, Board, MinoField, PuyoField, inspect};
use serde_json::Value;

use crate::look;

/// A list this short, of plain values, is shown on one line.
const LONGEST_INLINE: usize = 16;

pub(super) fn draw(ui: &mut Ui, world: &World) {
    let values = inspect(world);
    ui.spacing_mut().item_spacing.y = 0.0;
    let boards = world
        .resource::<AllBoards>()
        .iter()
        .filter_map(|&entity| Some((entity, world.get::<Board>(entity)?)));
    for board in std::iter::once(None).chain(boards.map(Some)) {
        let title = board.map_or(look::accent("Round"), |(_, board)| look::board_name(world, board));
        let owner = board.map(|(_, board)| (board.seat, board.style));
        CollapsingHeader::new(title).id_salt(owner).default_open(true).show(ui, |ui| {
            for state in values.iter().filter(|state| state.seat.zip(state.style) == owner) {
                let rows = board.and_then(|(entity, _)| field_rows(world.entity(entity), state.name));
                draw_value(ui, state.name, rows.as_ref().unwrap_or(&state.value));
            }
        });
    }
}

/// A field is stored as bit planes, so it is shown in the letters of scenarios instead.
fn field_rows(board: EntityRef, name: &str) -> Option<Value> {
    match name {
        "puyo.field" => Some(board.get::<PuyoField>()?.to_rows().into()),
        "mino.field" => Some(board.get::<MinoField>()?.to_rows().into()),
        _ => None,
    }
}

/// The name, then as much of the contents as fits on the line.
fn title_with_preview(ui: &Ui, name: &str, value: &Value) -> Arc<Galley> {
    let contents: String =
        value.to_string().chars().skip(1).filter(|&letter| letter != '"').take(80).collect();
    let preview = contents.strip_suffix('}').unwrap_or(&contents).replace(',', "  ").replace(':', " ");
    let mut job = LayoutJob::default();
    for part in [RichText::new(format!("{name}  ")), look::muted(preview).small()] {
        part.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    }
    job.wrap = TextWrapping::truncate_at_width(ui.available_width() - 2.0 * ui.spacing().indent);
    ui.painter().layout_job(job)
}

fn draw_value(ui: &mut Ui, name: &str, value: &Value) {
    let is_plain = |value: &Value| value.is_number() || value.is_boolean() || value.is_null();
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            CollapsingHeader::new(title_with_preview(ui, name, value)).id_salt(name).show(ui, |ui| {
                fields.iter().for_each(|(name, value)| draw_value(ui, name, value));
            });
        }
        Value::Array(items) if items.len() > LONGEST_INLINE || !items.iter().all(is_plain) => {
            CollapsingHeader::new(format!("{name} [{}]", items.len())).id_salt(name).show(ui, |ui| {
                for (index, item) in items.iter().enumerate() {
                    draw_value(ui, &format!("{index:>2}"), item);
                }
            });
        }
        plain => {
            ui.horizontal(|ui| {
                ui.add_space(ui.spacing().indent);
                ui.label(look::muted(name));
                let text = plain.as_str().map_or_else(|| plain.to_string(), str::to_owned);
                ui.add(Label::new(RichText::new(text).monospace()).truncate());
            });
        }
    }
}

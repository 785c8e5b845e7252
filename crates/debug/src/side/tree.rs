//! Every registered value, mods' included.

use bevy::prelude::*;
use bevy_egui::egui::{CollapsingHeader, Label, RichText, Ui};
use chainfall_core::{Boards, inspect};
use serde_json::Value;

use crate::look;

/// A list this short, of plain values, is shown on one line.
const LONGEST_INLINE: usize = 16;

pub(super) fn draw(ui: &mut Ui, world: &World) {
    let values = inspect(world);
    ui.spacing_mut().item_spacing.y = 0.0;
    for owner in std::iter::once(None).chain((0..world.resource::<Boards>().len()).map(Some)) {
        let title = owner.map_or(look::accent("Round"), |seat| look::seat_name(world, seat));
        CollapsingHeader::new(title).id_salt(owner).default_open(true).show(ui, |ui| {
            for state in values.iter().filter(|state| state.seat == owner) {
                draw_value(ui, state.name, &state.value);
            }
        });
    }
}

fn draw_value(ui: &mut Ui, name: &str, value: &Value) {
    let is_plain = |value: &Value| value.is_number() || value.is_boolean() || value.is_null();
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            ui.collapsing(name, |ui| fields.iter().for_each(|(name, value)| draw_value(ui, name, value)));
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

//! Changing the clock, the rates and the trays.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Ui};
use chainfall_core::{Boards, Clock, Edit, JammerRate};
use chainfall_driver::{Game, GameKind};

use crate::{
    command::{Command, bar_to_editing},
    desk::Desk,
    look,
};

const DAY: u32 = 24 * 60 * 60;

/// `part` is called between the groups of fields.
pub(crate) fn draw_edits(ui: &mut Ui, world: &World, desk: &mut Desk, part: fn(&mut Ui)) {
    let (game, bar) = (world.resource::<Game>(), bar_to_editing(world));
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        if bar.is_some() {
            ui.disable();
        }
        let edits = draw_fields(ui, world, &mut desk.amount_to_send, part);
        desk.commands.extend(edits.into_iter().map(Command::Edit));
        let assisted = game.assisted && game.kind == GameKind::Local;
        if let Some(note) = bar.or(assisted.then_some("Assisted: sets no record")) {
            part(ui);
            ui.label(look::accent(note).small());
        }
    });
}

fn draw_fields(ui: &mut Ui, world: &World, amount: &mut u32, part: fn(&mut Ui)) -> Vec<Edit> {
    let (clock, seats) = (world.resource::<Clock>(), 0..world.resource::<Boards>().len());
    let mut edits = Vec::new();

    ui.label(look::muted("Margin"));
    edits.extend(field(ui, clock.margin_seconds, 0..=DAY, " s").map(|seconds| Edit::Margin { seconds }));
    ui.label(look::muted("Clock"));
    let seconds = u32::try_from(clock.seconds()).unwrap_or(u32::MAX);
    edits.extend(field(ui, seconds, 0..=DAY, " s").map(|seconds| Edit::Clock { seconds }));

    part(ui);
    ui.label(look::muted("Initial rate"));
    for seat in seats.clone() {
        let Some(rate) = Boards::component::<JammerRate>(world, seat) else { continue };
        ui.colored_label(look::seat_colour(world, seat), format!("P{}", seat + 1));
        edits.extend(field(ui, rate.initial, 1..=u32::MAX, "").map(|rate| Edit::Rate { seat, rate }));
    }

    part(ui);
    ui.label(look::muted("Send"));
    ui.add(DragValue::new(amount).range(1..=u32::MAX).speed(0.2));
    for seat in seats {
        let button =
            ui.button(look::muted(format!("to P{}", seat + 1)).color(look::seat_colour(world, seat)));
        if button.on_hover_text("Jammers to a puyo board, lines to a mino board").clicked() {
            edits.push(Edit::Incoming { seat, amount: *amount });
        }
    }
    edits
}

/// A number to drag or type. What is typed counts only once it has been entered.
fn field(ui: &mut Ui, value: u32, range: RangeInclusive<u32>, suffix: &str) -> Option<u32> {
    let mut edited = value;
    let field = DragValue::new(&mut edited).range(range).clamp_existing_to_range(false).speed(0.3);
    ui.add(field.suffix(suffix).update_while_editing(false)).on_hover_text("Drag, or click and type");
    (edited != value).then_some(edited)
}

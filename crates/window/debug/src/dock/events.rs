//! The log, and beside it the sections of mods.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder};
use chainfall_ui::time::stopwatch;

use crate::{
    command::Command,
    desk::Desk,
    log::{Entry, EventLog, Exported, describe::counted, to_csv},
    look,
    sections::Sections,
};

const SECTIONS_WIDTH: f32 = 280.0;
/// What a line of the log needs, with its arithmetic.
const LINE_WIDTH: f32 = 640.0;
const ROW_HEIGHT: f32 = 17.0;

pub(crate) fn draw_log_and_sections(ui: &mut Ui, world: &World, desk: &mut Desk) {
    let mut room = ui.available_rect_before_wrap();
    if !Sections::of_round(world).is_empty() {
        let right = room.with_min_x(room.right() - SECTIONS_WIDTH.min(room.width() / 2.0));
        room.max.x = right.left() - 10.0;
        let mut beside = ui.new_child(UiBuilder::new().id_salt("sections").max_rect(right));
        ScrollArea::vertical().auto_shrink(false).show(&mut beside, |ui| draw_sections(ui, world));
    }
    draw_log(&mut ui.new_child(UiBuilder::new().id_salt("log").max_rect(room)), world, desk, 0.0);
}

pub(crate) fn draw_sections(ui: &mut Ui, world: &World) {
    for (index, section) in Sections::of_round(world).into_iter().enumerate() {
        ui.label(look::accent(section.title));
        ui.push_id(index, |ui| (section.draw)(world, ui));
    }
}

/// The log alone, scrolling sideways too.
pub(crate) fn draw_narrow_log(ui: &mut Ui, world: &World, desk: &mut Desk) {
    draw_log(ui, world, desk, LINE_WIDTH);
}

fn draw_log(ui: &mut Ui, world: &World, desk: &mut Desk, least_width: f32) {
    let all = EventLog::of(world);
    ui.horizontal(|ui| {
        ui.label(look::accent("Events"));
        ui.checkbox(&mut desk.show_drops, "with drops");
        if ui.button("Save CSV").clicked() {
            desk.commands.push(Command::ExportLog);
        }
        if ui.button("Copy CSV").clicked()
            && let Ok(csv) = to_csv(all)
        {
            ui.copy_text(String::from_utf8_lossy(&csv).into());
        }
        if let Some(Exported(path)) = world.get_resource() {
            ui.add(Label::new(look::muted(path.display().to_string()).small()).truncate());
        }
    });
    let shown: Vec<_> = all.iter().filter(|entry| desk.show_drops || !entry.line.is_drop()).collect();
    ui.spacing_mut().item_spacing.y = 0.0;
    let whole_rows = (ui.available_height() / ROW_HEIGHT).floor() * ROW_HEIGHT;
    let list = ScrollArea::new([least_width > ui.available_width(), true])
        .max_height(whole_rows)
        .auto_shrink(false)
        .stick_to_bottom(true);
    list.show_rows(ui, ROW_HEIGHT, shown.len(), |ui, rows| {
        shown[rows].iter().for_each(|entry| draw_entry(ui, world, entry, least_width));
    });
}

fn draw_entry(ui: &mut Ui, world: &World, Entry { elapsed, seat, line, .. }: &Entry, least_width: f32) {
    let (row, _) =
        ui.allocate_exact_size(egui::vec2(ui.available_width().max(least_width), ROW_HEIGHT), Sense::hover());
    let seat = seat.map(|seat| RichText::new(format!("P{}", seat + 1)).color(look::seat_colour(world, seat)));
    let amount = line.amount.map(|amount| counted(amount, line.unit));
    let cells = [
        (54.0, look::muted(stopwatch(*elapsed))),
        (24.0, seat.unwrap_or_default()),
        ((row.width() * 0.22).max(100.0), RichText::new(&line.event)),
        (98.0, look::accent(amount.unwrap_or_default())),
        (f32::INFINITY, RichText::new(&line.arithmetic)),
    ];
    let mut left = row.left();
    for (width, text) in cells {
        let right = (left + width).min(row.right());
        let place = UiBuilder::new().max_rect(Rect::from_x_y_ranges(left..=right, row.y_range()));
        let label = Label::new(text.size(12.5)).truncate();
        ui.new_child(place.layout(Layout::left_to_right(Align::Center))).add(label);
        left = right;
    }
}

use std::fmt::Display;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Label, Layout, RichText, Sense, Ui, UiBuilder};
use chainfall_core::Boards;

use crate::look;

const ROW_HEIGHT: f32 = 18.0;
/// With more seats than two, the labels keep this share of the width, and the figures are smaller.
const LABEL_SHARE: f32 = 0.25;
const CROWDED_TEXT_SIZE: f32 = 11.0;

/// Figures in rows, with a column for each board.
pub struct BoardTable<'a> {
    ui: &'a mut Ui,
    seats: usize,
    shaded: bool,
}

/// Draws a [`BoardTable`] across the width of `ui`, headed by the boards' names.
pub fn board_table(world: &World, ui: &mut Ui, add_rows: impl FnOnce(&mut BoardTable)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut table = BoardTable { ui, seats: world.resource::<Boards>().len(), shaded: false };
        let name = |seat| Boards::component(world, seat).map(|board| look::board_name(world, board));
        table.line(ROW_HEIGHT + 2.0, RichText::default(), |seat| name(seat).unwrap_or_default());
        add_rows(&mut table);
    });
}

impl BoardTable<'_> {
    /// Adds a row. `value` is asked about each seat, and `None` is shown as a dash.
    pub fn row<T: Display>(&mut self, label: &str, value: impl Fn(usize) -> Option<T>) {
        let cell = |seat| value(seat).map_or(look::muted("–"), |value| RichText::new(value.to_string()));
        let size = if self.is_crowded() { CROWDED_TEXT_SIZE } else { look::TEXT_SIZE };
        self.line(ROW_HEIGHT, look::muted(label).size(size), |seat| cell(seat).size(size));
    }

    /// Adds a row that stands out, for a figure that the rows below it explain.
    pub fn headline<T: Display>(&mut self, label: &str, value: impl Fn(usize) -> Option<T>) {
        let (size, label_size) =
            if self.is_crowded() { (15.0, CROWDED_TEXT_SIZE + 1.0) } else { (19.0, 15.0) };
        let cell = |seat| look::accent(value(seat).map_or("–".into(), |value| value.to_string())).size(size);
        self.line(ROW_HEIGHT + 8.0, RichText::new(label).size(label_size), cell);
    }

    const fn is_crowded(&self) -> bool {
        self.seats > 2
    }

    fn line(&mut self, height: f32, label: RichText, cell: impl Fn(usize) -> RichText) {
        let size = egui::vec2(self.ui.available_width(), height);
        let (row, _) = self.ui.allocate_exact_size(size, Sense::hover());
        if self.shaded {
            self.ui.painter().rect_filled(row, 2.0, self.ui.visuals().faint_bg_color);
        }
        self.shaded = !self.shaded;

        let row = row.shrink2(egui::vec2(4.0, 0.0));
        let labels = row.width() * (self.seats as f32 + 1.0).recip().max(LABEL_SHARE);
        let column = (row.width() - labels) / self.seats as f32;
        let mut put = |index: usize, text: RichText, layout| {
            let right = row.left() + labels + column * index as f32;
            let left = if index == 0 { row.left() } else { right - column };
            let place = egui::Rect::from_x_y_ranges(left..=right, row.y_range());
            self.ui
                .new_child(UiBuilder::new().max_rect(place).layout(layout))
                .add(Label::new(text).truncate());
        };
        put(0, label, Layout::left_to_right(Align::Center));
        (0..self.seats).for_each(|seat| put(seat + 1, cell(seat), Layout::right_to_left(Align::Center)));
    }
}

//! The panel for a finger: one sheet, with a tab for each of its parts.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Context, Rect, ScrollArea, Ui};
use chainfall_ui::theme::TARGET_SIZE;

use crate::{desk::Desk, dock, panel::pane, side};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Tab {
    #[default]
    Figures,
    Components,
    Tools,
    Events,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Figures, "Figures"),
    (Tab::Components, "Components"),
    (Tab::Tools, "Tools"),
    (Tab::Events, "Events"),
];

pub(crate) fn draw(context: &Context, place: Rect, world: &World, desk: &mut Desk) {
    pane(context, "sheet", place, |ui| {
        let side = (TARGET_SIZE / context.zoom_factor()).ceil();
        let spacing = ui.spacing_mut();
        (spacing.interact_size, spacing.item_spacing.x) = (egui::Vec2::splat(side), 4.0);
        draw_tabs(ui, desk);
        match desk.tab {
            Tab::Figures | Tab::Components => side::draw_state(ui, world, desk.tab == Tab::Components),
            Tab::Tools => {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    dock::draw_narrow_transport(ui, world, desk);
                    dock::draw_edits(ui, world, desk, Ui::end_row);
                    dock::draw_sections(ui, world);
                });
            }
            Tab::Events => dock::draw_narrow_log(ui, world, desk),
        }
    });
}

fn draw_tabs(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        let least = ui.spacing().interact_size;
        for (tab, name) in TABS {
            if ui.add(Button::new(name).selected(desk.tab == tab).min_size(least)).clicked() {
                desk.tab = tab;
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            desk.asks_to_close |= ui.add(Button::new("Close").min_size(least)).clicked();
        });
    });
}

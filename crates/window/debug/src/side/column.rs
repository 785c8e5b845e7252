use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, ScrollArea, Ui};
use chainfall_core::Clock;
use chainfall_ui::time::stopwatch;

use super::{figures, plots, tree};
use crate::{desk::Desk, look, sheet::Tab, timing::Timing};

pub(crate) fn draw(ui: &mut Ui, world: &World, desk: &mut Desk) {
    let clock = world.resource::<Clock>();
    ui.horizontal(|ui| {
        ui.selectable_value(&mut desk.tab, Tab::Figures, "Figures");
        ui.selectable_value(&mut desk.tab, Tab::Components, "Components");
        ui.label(look::muted("F3 hides").small());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(stopwatch(clock.elapsed));
            ui.label(look::muted(format!("tick {}", clock.tick)).small());
        });
    });
    draw_state(ui, world, desk.tab == Tab::Components);
}

/// The figures and plots, or else the tree of components.
pub(crate) fn draw_state(ui: &mut Ui, world: &World, as_tree: bool) {
    draw_timing(ui, world.resource());
    let height = ui.available_height();
    ScrollArea::vertical().id_salt(as_tree).auto_shrink(false).show(ui, |ui| {
        if as_tree {
            return tree::draw(ui, world);
        }
        let top = ui.cursor().top();
        figures::draw(ui, world);
        plots::draw(ui, world, height - (ui.cursor().top() - top));
    });
}

fn draw_timing(ui: &mut Ui, Timing { ticks, frames, .. }: &Timing) {
    let millis = |duration: std::time::Duration| duration.as_secs_f64() * 1000.0;
    let text = format!(
        "Tick {} µs (worst {})     Frame {:.1} ms (worst {:.1})",
        ticks.mean().as_micros(),
        ticks.worst().as_micros(),
        millis(frames.mean()),
        millis(frames.worst()),
    );
    ui.label(look::muted(text).small()).on_hover_text("The mean and the worst of the last 120");
}

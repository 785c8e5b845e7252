//! Stopping, slowing and rewinding.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Slider, Ui, vec2};
use chainfall_core::Clock;
use chainfall_driver::Pace;

use crate::{
    command::{Command, bar_to_pacing},
    desk::Desk,
    look,
    rewind::furthest_tick,
};

const SPEEDS: [(u32, &str); 4] = [(10, "0.1×"), (25, "0.25×"), (50, "0.5×"), (100, "1×")];

pub(crate) fn draw_transport(ui: &mut Ui, world: &World, desk: &mut Desk) {
    ui.horizontal(|ui| {
        draw_pace(ui, world, desk, [" F5", " F6"]);
        ui.add_space(6.0);
        draw_rewind(ui, world, desk);
    });
}

/// On two lines, and with no names of keys.
pub(crate) fn draw_narrow_transport(ui: &mut Ui, world: &World, desk: &mut Desk) {
    ui.horizontal(|ui| draw_pace(ui, world, desk, ["", ""]));
    ui.add_enabled_ui(bar_to_pacing(world).is_none(), |ui| ui.horizontal(|ui| draw_rewind(ui, world, desk)));
}

fn draw_pace(ui: &mut Ui, world: &World, desk: &mut Desk, [pause_key, step_key]: [&str; 2]) {
    let pace = world.resource::<Pace>();
    if bar_to_pacing(world).is_some() {
        ui.disable();
    }
    let pause = Button::new(format!("{}{pause_key}", if pace.frozen { "Resume" } else { "Pause" }));
    if ui.add(pause.selected(pace.frozen).min_size(vec2(92.0, 0.0))).clicked() {
        desk.commands.push(Command::Freeze(!pace.frozen));
    }
    if ui
        .add(look::button(ui, format!("Step{step_key}")))
        .on_hover_text("One tick, with whatever keys are held")
        .clicked()
    {
        desk.commands.push(Command::Step);
    }
    for (percent, label) in SPEEDS {
        if ui.add(look::button(ui, label).selected(pace.percent == percent)).clicked() {
            desk.commands.push(Command::Speed(percent));
        }
    }
}

fn draw_rewind(ui: &mut Ui, world: &World, desk: &mut Desk) {
    let Some(furthest) = furthest_tick(world) else { return };
    let tick = world.resource::<Clock>().tick;
    ui.label(look::muted("Rewind"));
    if ui.add(look::button(ui, "◀")).on_hover_text("One tick back").clicked() {
        desk.commands.push(Command::GoTo(tick.saturating_sub(1)));
    }
    desk.commands.extend(slide(ui, tick, furthest).map(Command::GoTo));
}

/// The tick that the slider is held at, or was clicked at.
fn slide(ui: &mut Ui, tick: u64, furthest: u64) -> Option<u64> {
    let mut wanted = tick;
    ui.spacing_mut().slider_width = ui.available_width().max(40.0);
    let slider = Slider::new(&mut wanted, 0..=furthest.max(1)).smart_aim(false).trailing_fill(true);
    let response = ui.add(slider.show_value(false));
    if response.dragged() || wanted != tick {
        return Some(wanted);
    }
    // A slider misses a click that is over within one frame, as a tap on a touchpad can be.
    let tap = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_pressed()));
    let share =
        (tap.filter(|_| response.contains_pointer())?.x - response.rect.left()) / response.rect.width();
    Some((f64::from(share) * furthest as f64) as u64)
}

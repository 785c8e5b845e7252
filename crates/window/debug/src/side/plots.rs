//! The rate and the score over the round.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};
use chainfall_core::{Boards, History, Sample};
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_ui::{theme, time::clock};
use egui_plot::{GridInput, GridMark, Line, Plot};

use crate::look;

const LEAST_HEIGHT: f32 = 70.0;
const SECOND: f64 = TICKS_PER_SECOND as f64;

/// Shares `height` between the two plots.
pub(super) fn draw(ui: &mut Ui, world: &World, height: f32) {
    let height = (height / 2.0 - ui.spacing().item_spacing.y).floor().max(LEAST_HEIGHT);
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    // Each title goes in the corner that its lines leave free.
    plot(ui, world, ("Rate", Align2::LEFT_BOTTOM), height, |sample| sample.rate);
    plot(ui, world, ("Score", Align2::LEFT_TOP), height, |sample| sample.score);
}

fn plot(ui: &mut Ui, world: &World, (name, corner): (&str, Align2), height: f32, value: fn(&Sample) -> u32) {
    let seats = 0..world.resource::<Boards>().len();
    let histories: Vec<_> = seats.filter_map(|seat| Boards::component::<History>(world, seat)).collect();
    let highest = histories.iter().flat_map(|history| history.iter()).map(value).max().unwrap_or(0);
    let shown = Plot::new(name)
        .height(height)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .include_x(0.0)
        .include_x(30.0)
        .include_y(0.0)
        .include_y(f64::from(highest.max(10)) * 1.1)
        .set_margin_fraction(egui::vec2(0.03, 0.1))
        .y_axis_min_width(40.0)
        .grid_color(look::colour(theme::ROW))
        .grid_spacing(4.0..=20.0)
        .x_grid_spacer(|input| even_marks(&input, 5.0, &[10.0, 15.0, 30.0, 60.0, 120.0, 300.0]))
        .y_grid_spacer(|input| even_marks(&input, 3.0, &[1.0, 2.0, 5.0]))
        .x_axis_formatter(|mark, _| clock((mark.value * SECOND) as u64))
        .y_axis_formatter(|mark, _| short_number(mark.value))
        .show(ui, |plot| {
            for (seat, history) in histories.iter().enumerate() {
                // Boards often share a rate, so each line is thinner than the one under it.
                let width = 1.5 + 4.0 / histories.len() as f32 * (histories.len() - 1 - seat) as f32;
                let line = Line::new(format!("P{}", seat + 1), steps(history, value));
                plot.line(line.color(look::seat_colour(world, seat)).width(width));
            }
        });
    let place = corner.pos_in_rect(&shown.transform.frame().shrink2(egui::vec2(6.0, 2.0)));
    let font = egui::FontId::proportional(look::TEXT_SIZE);
    ui.painter().text(place, corner, name, font, look::colour(theme::TEXT));
}

/// Both figures jump rather than glide, so each sample holds until the next.
fn steps(samples: &[Sample], value: fn(&Sample) -> u32) -> Vec<[f64; 2]> {
    let mut points: Vec<[f64; 2]> = Vec::new();
    for sample in samples {
        let (seconds, height) = (sample.ticks as f64 / SECOND, f64::from(value(sample)));
        points.extend(points.last().map(|&[_, before]| [seconds, before]));
        points.push([seconds, height]);
    }
    points.dedup();
    points
}

/// At most about `most` marks from 0, one of `steps` apart or that times a power of ten.
fn even_marks(input: &GridInput, most: f64, steps: &[f64]) -> Vec<GridMark> {
    let end = input.bounds.1;
    let mut sizes = (0..12).flat_map(|power| steps.iter().map(move |step| step * 10f64.powi(power)));
    let Some(step_size) = sizes.find(|size| size * most >= end) else { return Vec::new() };
    let values = (0..).map(|index| f64::from(index) * step_size).take_while(|&value| value <= end);
    // egui_plot fades the labels of small steps; these are the only ones, so none should fade.
    values.map(|value| GridMark { value, step_size: end }).collect()
}

fn short_number(value: f64) -> String {
    match value {
        1e6.. => format!("{}M", value / 1e6),
        1e3.. => format!("{}k", value / 1e3),
        _ => format!("{value}"),
    }
}

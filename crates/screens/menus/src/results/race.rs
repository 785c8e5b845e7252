//! Attack over time for any number of seats: a line for each, which steps up with every attack.

use bevy::prelude::*;
use chainfall_ui::prelude::*;
use chainfall_view::seat_colour;

use super::{
    graph::{attack_per_bar, rows},
    summary::{SeatSummary, Summary},
};

const THICKNESS: f32 = 3.0;

/// Fills the graph's well.
pub(super) fn spawn(well: &mut ChildSpawner, summary: &Summary, height: f32) {
    let lines: Vec<_> = summary.seats.iter().map(totals).collect();
    let highest = lines.iter().flatten().copied().fold(1.0, f32::max);
    let colours: Vec<_> = (0..lines.len()).map(|seat| seat_colour(well.world(), seat)).collect();
    well.spawn(theme::row(12.0)).with_children(|legend| {
        legend.spawn((theme::text("results-race", 18.0, theme::MUTED), Node { flex_grow: 1.0, ..default() }));
        for (seat, &colour) in colours.iter().enumerate() {
            legend.spawn(theme::text(Phrase::new("menus-seat").arg("seat", seat + 1), 18.0, colour));
        }
    });
    let reach = height - THICKNESS * lines.len() as f32;
    well.spawn(Node { height: px(height), ..default() }).with_children(|plot| {
        for (seat, (totals, &colour)) in lines.iter().zip(&colours).enumerate() {
            // Each starts a little higher, so that equal lines do not hide each other.
            let levels: Vec<_> = totals
                .iter()
                .map(|total| (reach * total / highest).round() + THICKNESS * seat as f32)
                .collect();
            spawn_line(plot, &levels, THICKNESS * seat as f32, colour);
        }
    });
}

/// The rows of attack that a seat's boards had made by the end of each slice of the round.
fn totals(seat: &SeatSummary) -> Vec<f32> {
    let boards = seat.boards.iter().map(|board| {
        attack_per_bar(&board.history).into_iter().map(|attack| rows(attack, board.style)).collect::<Vec<_>>()
    });
    let mut totals =
        boards.reduce(|one, other| one.iter().zip(other).map(|(a, b)| a + b).collect()).unwrap_or_default();
    (1..totals.len()).for_each(|slice| totals[slice] += totals[slice - 1]);
    totals
}

fn spawn_line(plot: &mut ChildSpawner, levels: &[f32], floor: f32, colour: Color) {
    let across = |slices: usize| percent(100.0 * slices as f32 / levels.len() as f32);
    let (mut start, mut before) = (0, floor);
    for run in levels.chunk_by(|one, next| one == next) {
        let strokes = [(px(THICKNESS), before, run[0] - before), (across(run.len()), run[0], 0.0)];
        for (width, bottom, rise) in strokes {
            let stroke = Node {
                position_type: PositionType::Absolute,
                left: across(start),
                bottom: px(bottom),
                width,
                height: px(rise + THICKNESS),
                ..default()
            };
            plot.spawn((stroke, BackgroundColor(colour)));
        }
        (start, before) = (start + run.len(), run[0]);
    }
}

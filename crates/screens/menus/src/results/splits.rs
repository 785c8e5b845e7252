//! The time of every ten lines, against the best game's.

use bevy::prelude::*;
use chainfall_ui::{MenuRoom, prelude::*, time};

use super::summary::Summary;

const LINES: usize = 10;
/// A longer game is split more coarsely.
const MOST: usize = 10;

#[derive(Debug, PartialEq)]
struct Split {
    last_line: usize,
    ticks: u64,
    best: Option<u64>,
}

fn splits(times: &[u64], best: &[u64]) -> Vec<Split> {
    let length =
        if times.len() > 15 * LINES { times.len().div_ceil(MOST).next_multiple_of(LINES) } else { LINES };
    let between = |times: &[u64], from: usize, to: usize| {
        Some(times.get(to - 1)?.saturating_sub(from.checked_sub(1).map_or(0, |line| times[line])))
    };
    let split = |from| {
        let last_line = times.len().min(from + length);
        Some(Split {
            last_line,
            ticks: between(times, from, last_line)?,
            best: between(best, from, last_line),
        })
    };
    (0..times.len()).step_by(length).filter_map(split).collect()
}

pub(super) fn spawn(card: &mut ChildSpawner, summary: &Summary) {
    let splits = splits(&summary.line_times, &summary.times_to_beat);
    let Some(longest) = splits.iter().map(|split| split.ticks.max(1)).max() else { return };
    let is_tight = splits.len() > 5 || card.world().resource::<MenuRoom>().is_phone();
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(splits.len().min(5) as u16, 1.0),
        column_gap: px(8),
        row_gap: px(4),
        padding: UiRect::all(px(8)),
        border_radius: BorderRadius::all(px(12)),
        ..default()
    };
    let title = if summary.times_to_beat.is_empty() { "results-splits" } else { "results-splits-against" };
    card.spawn(theme::text(title, 18.0, theme::MUTED));
    card.spawn((grid, BackgroundColor(Color::BLACK.with_alpha(0.5)))).with_children(|grid| {
        for split in splits {
            grid.spawn(Node { align_items: AlignItems::Center, ..theme::column(0.0) }).with_children(
                |cell| {
                    if !is_tight {
                        spawn_bar(cell, split.ticks as f32 / longest as f32);
                    }
                    spawn_figures(cell, &split);
                },
            );
        }
    });
}

fn spawn_bar(cell: &mut ChildSpawner, share: f32) {
    let bar = Node {
        width: px(56),
        height: percent(100.0 * share),
        border_radius: BorderRadius::top(px(4)),
        ..default()
    };
    cell.spawn((
        Node { height: px(76), align_items: AlignItems::End, ..default() },
        children![(bar, BackgroundColor(theme::COOL))],
    ));
}

fn spawn_figures(cell: &mut ChildSpawner, split: &Split) {
    let line = Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::Center, ..theme::row(6.0) };
    cell.spawn(line).with_children(|line| {
        line.spawn(theme::text(Phrase::literal(time::seconds(split.ticks)), 22.0, theme::TEXT));
        if let Some(best) = split.best {
            let colour = if split.ticks < best { theme::GOOD } else { theme::BAD };
            line.spawn(theme::text(Phrase::literal(time::gap(split.ticks, best)), 18.0, colour));
        }
    });
    cell.spawn(theme::text(Phrase::new("results-to-line").arg("line", split.last_line), 18.0, theme::MUTED));
}

#[test]
fn a_split_is_ten_lines_or_what_is_left() {
    let times: Vec<u64> = (1..=18).map(|line| line * line).collect();
    let expected = [
        Split { last_line: 10, ticks: 100, best: Some(100) },
        Split { last_line: 18, ticks: 224, best: None },
    ];
    assert_eq!(splits(&times, &times[..12]), expected);
}

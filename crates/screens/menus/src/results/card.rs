//! The statistics of a round.

use bevy::prelude::*;
use chainfall_ui::{Argument, MenuRoom, Orientation, number::grouped, prelude::*, time::stopwatch};
use chainfall_view::seat_colour;

use super::{
    figures, graph, standings,
    summary::{BoardSummary, SeatSummary, Summary},
};
use crate::words;

pub(super) fn spawn(parent: &mut ChildSpawner) {
    let summary = parent.world().resource::<Summary>().clone();
    let portrait = *parent.world().resource::<Orientation>() == Orientation::Portrait;
    let narrow = parent.world().resource::<MenuRoom>().is_narrow();
    let card = Node {
        width: px(if portrait { 680 } else { 820 }),
        padding: UiRect::axes(px(if narrow { 12 } else { 22 }), px(14)),
        ..theme::column(2.0)
    };
    parent.spawn(theme::panel(card)).with_children(|card| {
        match summary.duel().as_deref() {
            Some(&[seat]) => spawn_tiles(card, seat, summary.ticks, if narrow { 2 } else { 3 }),
            Some(seats) => spawn_table(card, seats, summary.ticks),
            None => standings::spawn(card, &summary),
        }
        graph::spawn(card, &summary);
    });
}

/// Each figure with the key of its name.
fn figures((seat, board): (&SeatSummary, &BoardSummary)) -> [(&'static str, Phrase); 5] {
    let attack = board.hud.attack_per_10_minutes;
    let unit = |key, amount: Argument| Phrase::new(format!("{key}-{}", board.style)).arg("amount", amount);
    [
        ("results-score", Phrase::literal(grouped(seat.score))),
        ("results-pace", figures::pace(board.hud.pieces_per_100_seconds)),
        (
            "results-attack",
            unit("results-attack", format!("{}.{}", grouped(attack / 10), attack % 10).into()),
        ),
        ("results-best-chain", figures::best_chain(board)),
        ("results-cleared", unit("results-cleared", words::count(board.tally.cleared.into()))),
    ]
}

fn spawn_tiles(card: &mut ChildSpawner, seat: (&SeatSummary, &BoardSummary), ticks: u64, columns: u16) {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(8),
        row_gap: px(8),
        margin: UiRect::vertical(px(8)),
        ..default()
    };
    card.spawn(grid).with_children(|grid| {
        for (name, value) in
            [("results-time", Phrase::literal(stopwatch(ticks)))].into_iter().chain(figures(seat))
        {
            let tile = Node {
                align_items: AlignItems::Center,
                padding: UiRect::vertical(px(12)),
                border_radius: BorderRadius::all(px(12)),
                ..theme::column(2.0)
            };
            grid.spawn((
                tile,
                BackgroundColor(theme::ROW),
                children![
                    theme::text(name, theme::SMALL_SIZE, theme::MUTED),
                    theme::text(value, 28.0, theme::TEXT)
                ],
            ));
        }
    });
}

fn spawn_table(card: &mut ChildSpawner, seats: &[(&SeatSummary, &BoardSummary)], ticks: u64) {
    let colours: Vec<_> = (0..seats.len()).map(|seat| seat_colour(card.world(), seat)).collect();
    let names = seats.iter().zip(colours).map(|((seat, _), colour)| (seat.name.clone(), colour));
    spawn_line(card, figures::length(ticks), names, Color::NONE);
    let columns: Vec<_> = seats.iter().copied().map(figures).collect();
    for (line, (name, _)) in columns.first().into_iter().flatten().enumerate() {
        let values = columns.iter().map(|column| (column[line].1.clone(), theme::TEXT));
        spawn_line(card, Phrase::new(*name), values, if line % 2 == 0 { theme::ROW } else { Color::NONE });
    }
}

fn spawn_line(
    card: &mut ChildSpawner,
    name: Phrase,
    values: impl Iterator<Item = (Phrase, Color)>,
    fill: Color,
) {
    let (margin, size) =
        if card.world().resource::<MenuRoom>().is_narrow() { (8, theme::SMALL_SIZE) } else { (14, 22.0) };
    let line = Node {
        min_height: px(35),
        padding: UiRect::horizontal(px(margin)),
        border_radius: BorderRadius::all(px(8)),
        ..theme::row(8.0)
    };
    let cell = |justify_content| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        justify_content,
        ..default()
    };
    card.spawn((line, BackgroundColor(fill))).with_children(|line| {
        line.spawn((
            cell(JustifyContent::Start),
            children![theme::text(name, theme::SMALL_SIZE, theme::MUTED)],
        ));
        for (value, colour) in values {
            let value = (theme::text(value, size, colour), TextLayout::justify(Justify::Right));
            line.spawn((cell(JustifyContent::End), children![value]));
        }
    });
}

//! The statistics of a round.

use bevy::prelude::*;
use chainfall_core::Ranking;
use chainfall_rules::Style;
use chainfall_ui::{Argument, MenuRoom, Orientation, number::grouped, prelude::*};
use chainfall_view::seat_colour;

use super::{
    figures, graph, splits, standings,
    summary::{BoardSummary, SeatSummary, Summary},
};
use crate::{statistics::Figure, words};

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
            Some(&[seat]) => spawn_tiles(card, tiles(seat, summary.ranking), if narrow { 2 } else { 3 }),
            Some(seats) => spawn_table(card, seats, summary.ticks),
            None => standings::spawn(card, &summary),
        }
        let is_timed = matches!(summary.ranking, Ranking::FastestGoal | Ranking::LongestTime);
        if summary.seats.len() == 1 && (is_timed || !summary.line_times.is_empty()) {
            splits::spawn(card, &summary);
        } else {
            graph::spawn(card, &summary);
        }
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

fn named(figure: Figure, seat: &SeatSummary) -> (&'static str, Phrase) {
    (figure.label(), Phrase::literal(figure.text(&seat.counts)))
}

/// The figures of a solo game: those that its mode is about.
fn tiles((seat, board): (&SeatSummary, &BoardSummary), ranking: Ranking) -> Vec<(&'static str, Phrase)> {
    let [score, pace, attack, best_chain, cleared] = figures((seat, board));
    let time = named(Figure::Time, seat);
    if board.style == Style::Puyo {
        return vec![time, score, pace, attack, best_chain, cleared];
    }
    let own = match ranking {
        Ranking::FastestGoal => [
            named(Figure::Pieces, seat),
            ("results-extra-presses", Phrase::literal(seat.counts.extra_presses)),
        ],
        Ranking::LongestTime => [named(Figure::Pieces, seat), named(Figure::GarbageCleared, seat)],
        _ => [score, cleared],
    };
    let [second, last] = own;
    vec![time, second, pace, named(Figure::KeysAPiece, seat), named(Figure::Finesse, seat), last]
}

/// One seat's figures in a duel.
fn column((seat, board): (&SeatSummary, &BoardSummary)) -> [(&'static str, Phrase); 7] {
    let [score, pace, attack, best_chain, cleared] = figures((seat, board));
    [
        score,
        pace,
        attack,
        named(Figure::AttackAPiece, seat),
        best_chain,
        cleared,
        named(Figure::GarbageCleared, seat),
    ]
}

fn spawn_tiles(card: &mut ChildSpawner, tiles: Vec<(&'static str, Phrase)>, columns: u16) {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(8),
        row_gap: px(8),
        margin: UiRect::vertical(px(8)),
        ..default()
    };
    card.spawn(grid).with_children(|grid| {
        for (name, value) in tiles {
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
    let columns: Vec<_> = seats.iter().copied().map(column).collect();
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
        min_height: px(29),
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

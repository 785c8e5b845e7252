//! The statistics of three or four seats, or of seats with two boards: a line for each, best place first.

use bevy::prelude::*;
use chainfall_ui::{MenuRoom, Orientation, names, number::grouped, prelude::*};
use chainfall_view::seat_colour;

use super::{
    figures,
    summary::{BoardSummary, SeatSummary, Summary},
};

/// A count, since a pace would be unfair to a seat that fell early. An upright phone has no room for it.
const PIECES: &str = "results-pieces";
/// Each with its share of the width.
const COLUMNS: [(&str, f32); 5] = [
    ("results-score", 0.8),
    (PIECES, 0.9),
    ("results-attack-total", 1.4),
    ("results-received", 1.4),
    ("results-best-chain", 1.15),
];
const SIZE: f32 = 18.0;

pub(super) fn spawn(card: &mut ChildSpawner, summary: &Summary) {
    let (room, shape) = (*card.world().resource::<MenuRoom>(), *card.world().resource::<Orientation>());
    // Where there is no room beside the figures, a seat's name stands over them.
    let is_stacked = room.is_phone() || shape == Orientation::Portrait;
    let name = Node { width: if is_stacked { percent(100) } else { px(190) }, ..theme::row(8.0) };
    let line = Node {
        flex_wrap: FlexWrap::Wrap,
        padding: UiRect::axes(px(8), px(2)),
        border_radius: BorderRadius::all(px(10)),
        ..theme::row(0.0)
    };
    let spawn_cells = |line: &mut ChildSpawner, cells: [Vec<Phrase>; COLUMNS.len()], colour| {
        let fitting =
            COLUMNS.into_iter().zip(cells).filter(|&((title, _), _)| title != PIECES || !room.is_narrow());
        fitting.for_each(|((_, share), values)| spawn_cell(line, share, values, colour));
    };
    card.spawn(line.clone()).with_children(|head| {
        head.spawn((
            name.clone(),
            children![theme::text(figures::length(summary.ticks), SIZE, theme::MUTED)],
        ));
        spawn_cells(head, COLUMNS.map(|(title, _)| vec![title.into()]), theme::MUTED);
    });
    for (index, seat) in summary.by_place() {
        let layout = Node { min_height: px(54), margin: UiRect::top(px(2)), ..line.clone() };
        card.spawn((layout, BackgroundColor(theme::ROW))).with_children(|line| {
            line.spawn(name.clone()).with_children(|name| spawn_name(name, index, seat, summary, is_stacked));
            spawn_cells(line, values(seat), theme::TEXT);
        });
    }
}

/// For each column. Jammers and lines do not add up, so those have a value for each board.
fn values(seat: &SeatSummary) -> [Vec<Phrase>; COLUMNS.len()] {
    let each = |value: fn(&BoardSummary) -> Phrase| seat.boards.iter().map(value).collect();
    [
        vec![Phrase::literal(grouped(seat.score))],
        vec![Phrase::literal(grouped(seat.pieces))],
        each(|board| figures::attack(board.style, board.tally.attack)),
        each(|board| figures::attack(board.style, board.tally.received)),
        each(figures::best_chain),
    ]
}

fn spawn_name(
    parent: &mut ChildSpawner,
    index: usize,
    seat: &SeatSummary,
    summary: &Summary,
    is_stacked: bool,
) {
    let colour = seat_colour(parent.world(), index);
    let place = names::place(seat.place);
    let medal = if seat.place == 1 { theme::ACCENT } else { theme::MUTED };
    parent.spawn((
        theme::text(place, 24.0, medal),
        TextLayout::no_wrap(),
        Node { min_width: px(46), ..default() },
    ));
    let details = if is_stacked { theme::row(10.0) } else { theme::column(0.0) };
    parent.spawn(Node { min_width: px(0), ..details }).with_children(|details| {
        let name = Phrase::new("results-seat-name").arg("seat", index + 1).arg("name", seat.name.clone());
        details.spawn(theme::text(name, theme::SMALL_SIZE, colour));
        details.spawn(theme::row(10.0)).with_children(|notes| {
            if let Some(team) = seat.team {
                notes.spawn(theme::text(theme::team_name(team), SIZE, theme::team_colour(team)));
            }
            if summary.first_to > 1 {
                notes.spawn(theme::text(Phrase::literal(format!("★ {}", seat.wins)), SIZE, theme::ACCENT));
            }
        });
    });
}

fn spawn_cell(line: &mut ChildSpawner, share: f32, values: Vec<Phrase>, colour: Color) {
    let cell = Node {
        flex_grow: share,
        flex_basis: px(1),
        min_width: px(0),
        align_items: AlignItems::End,
        ..theme::column(0.0)
    };
    line.spawn(cell).with_children(|cell| {
        for value in values {
            cell.spawn((
                theme::text(value, SIZE, colour),
                TextLayout::new(Justify::Right, LineBreak::WordOrCharacter),
            ));
        }
    });
}

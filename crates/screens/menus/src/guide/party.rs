//! Pages on more than two seats, and on Swap.

use bevy::prelude::*;
use chainfall_rules::{Rules, Style};
use chainfall_ui::prelude::*;
use chainfall_view::{emblem, seat_colour};

use super::step::spawn_step;

/// Who is where, in a picture of four seats: in order round the table.
const TABLE: [usize; 4] = [0, 1, 3, 2];

pub(super) fn aiming(stage: &mut ChildSpawner, _: &Rules) -> Phrase {
    for (caption, target) in [("guide-party-first", 1), ("guide-party-next", 2), ("guide-party-round", 3)] {
        spawn_step(stage, caption.into(), |step, zoom| {
            spawn_table(step, zoom, |world, seat| {
                let sign = (seat == 0).then(|| Phrase::literal(format!("▶{}P", target + 1)));
                (seat_colour(world, seat), sign, seat == target)
            });
        });
    }
    "guide-party-text".into()
}

pub(super) fn teams(stage: &mut ChildSpawner, _: &Rules) -> Phrase {
    let steps: [(_, &[usize]); 3] =
        [("guide-teams-sides", &[]), ("guide-teams-out", &[0, 2]), ("guide-teams-won", &[0, 2, 3])];
    for (caption, out) in steps {
        spawn_step(stage, caption.into(), |step, zoom| {
            spawn_table(step, zoom, |_, seat| {
                let team = 1 + u8::from(seat > 1);
                match out.contains(&seat) {
                    true => (theme::team_colour(team).with_alpha(0.45), Some(Phrase::literal("×")), false),
                    false => {
                        (theme::team_colour(team), Some(Phrase::literal(theme::team_letter(team))), true)
                    }
                }
            });
        });
    }
    "guide-teams-text".into()
}

/// `look` gives each seat its colour, a sign under its name, and whether it is lit.
fn spawn_table(
    step: &mut ChildSpawner,
    zoom: f32,
    look: impl Fn(&World, usize) -> (Color, Option<Phrase>, bool),
) {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::px(2, 82.0 * zoom),
        grid_auto_rows: vec![GridTrack::px((82.0 * zoom).max(60.0))],
        column_gap: px(6.0 * zoom),
        row_gap: px(6.0 * zoom),
        ..default()
    };
    step.spawn(grid).with_children(|table| {
        for seat in TABLE {
            let (colour, sign, is_lit) = look(table.world(), seat);
            let (fill, ink) = if is_lit { (colour, theme::INK) } else { (theme::INK, colour) };
            let words = |phrase, size: f32| {
                (theme::text(phrase, (size * zoom).max(18.0), ink), TextLayout::no_wrap())
            };
            let board = Node {
                border: UiRect::all(px(3)),
                border_radius: BorderRadius::all(px(12)),
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..theme::column(0.0)
            };
            table.spawn((board, BackgroundColor(fill), BorderColor::all(colour))).with_children(|board| {
                board.spawn(words(Phrase::new("menus-seat").arg("seat", seat + 1), 24.0));
                if let Some(sign) = sign {
                    board.spawn(words(sign, 20.0));
                }
            });
        }
    });
}

pub(super) fn swap(stage: &mut ChildSpawner, _: &Rules) -> Phrase {
    let steps = [
        ("guide-swap-play", [Style::Puyo, Style::Mino], None),
        ("guide-swap-count", [Style::Puyo, Style::Mino], Some("3 2 1")),
        ("guide-swap-over", [Style::Mino, Style::Puyo], None),
    ];
    for (caption, [playing, waiting], count) in steps {
        spawn_step(stage, caption.into(), |step, zoom| {
            let count = theme::text(Phrase::literal(count.unwrap_or(" ")), 28.0, theme::ACCENT);
            step.spawn(count);
            step.spawn(Node { align_items: AlignItems::End, ..theme::row(6.0 * zoom) }).with_children(
                |seat| {
                    for (style, size, edge) in [(playing, 96.0, theme::ACCENT), (waiting, 44.0, theme::EDGE)]
                    {
                        let frame = Node {
                            padding: UiRect::new(px(4), px(4), px(size * zoom / 3.0), px(4)),
                            border: UiRect::all(px(2)),
                            border_radius: BorderRadius::all(px(8)),
                            ..default()
                        };
                        seat.spawn((frame, BackgroundColor(theme::INK), BorderColor::all(edge)))
                            .with_children(|frame| emblem(frame, style, size * zoom));
                    }
                },
            );
        });
    }
    "guide-swap-text".into()
}

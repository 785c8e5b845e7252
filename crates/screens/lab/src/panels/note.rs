//! One row of the notes, and how it looks.

use bevy::prelude::*;
use chainfall_ui::prelude::*;
use chainfall_view::Diagram;

use super::{label::label, marks::RANK_COLOURS};

#[derive(Clone, Hash)]
pub(super) enum Note {
    Title(Phrase),
    Heading(Phrase),
    Line(Phrase, Tone),
    Columns([Phrase; 3], Tone),
    /// So many of so many.
    Meter(u32, u32),
    /// With its rank, if it is one of several.
    Hint(Option<usize>, Diagram, Phrase),
}

#[derive(Clone, Copy, Hash)]
pub(super) enum Tone {
    Plain,
    Quiet,
    Strong,
    Good,
    Bad,
}

impl Note {
    /// Its text and pictures are `zoom` times their usual size.
    pub(super) fn spawn(&self, parent: &mut ChildSpawner, zoom: f32) {
        let text = |parent: &ChildSpawner, phrase: &Phrase, colour| {
            label(parent.world(), phrase.clone(), theme::SMALL_SIZE * zoom, colour)
        };
        let firm = Node { flex_shrink: 0.0, ..default() };
        match self {
            Self::Title(phrase) => {
                _ = parent.spawn((
                    label(parent.world(), phrase.clone(), theme::BODY_SIZE * zoom, theme::TEXT),
                    firm,
                ))
            }
            Self::Heading(phrase) => {
                let rule = Node { border: UiRect::bottom(px(2)), margin: UiRect::top(px(4)), ..firm };
                parent.spawn((
                    rule,
                    BorderColor::all(theme::EDGE),
                    children![text(parent, phrase, theme::COOL)],
                ));
            }
            Self::Line(phrase, tone) => _ = parent.spawn((text(parent, phrase, tone.colour()), firm)),
            Self::Columns(phrases, tone) => {
                parent.spawn(firm).with_children(|row| {
                    for (phrase, width) in phrases.iter().zip([24, 38, 38]) {
                        let side = if width == 24 { JustifyContent::Start } else { JustifyContent::End };
                        let words = (text(row, phrase, tone.colour()), TextLayout::no_wrap());
                        row.spawn((
                            Node { width: percent(width), justify_content: side, ..default() },
                            children![words],
                        ));
                    }
                });
            }
            &Self::Meter(done, all) => {
                let bar = Node { height: px(10.0 * zoom), border_radius: BorderRadius::MAX, ..firm };
                let filled = Node { width: percent(100.0 * done as f32 / all as f32), ..bar.clone() };
                parent.spawn((
                    bar,
                    BackgroundColor(theme::ROW),
                    children![(filled, BackgroundColor(theme::GOOD))],
                ));
            }
            Self::Hint(rank, thumbnail, phrase) => {
                let colour = RANK_COLOURS[rank.unwrap_or(0) % RANK_COLOURS.len()];
                parent
                    .spawn(Node {
                        margin: UiRect::vertical(px(2)),
                        flex_shrink: 0.0,
                        ..theme::row(9.0 * zoom)
                    })
                    .with_children(|row| {
                        if let Some(rank) = rank {
                            row.spawn(text(row, &Phrase::literal(rank + 1), colour));
                        }
                        thumbnail.spawn_thumbnail(row, 90.0 * zoom, colour);
                        row.spawn((
                            text(row, phrase, theme::TEXT),
                            Node { flex_grow: 1.0, flex_basis: px(0), ..default() },
                        ));
                    });
            }
        }
    }
}

impl Tone {
    const fn colour(self) -> Color {
        match self {
            Self::Plain => theme::TEXT,
            Self::Quiet => theme::MUTED,
            Self::Strong => theme::ACCENT,
            Self::Good => theme::GOOD,
            Self::Bad => theme::BAD,
        }
    }
}

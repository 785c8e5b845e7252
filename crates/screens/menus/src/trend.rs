//! A figure over time, as bars.

use bevy::prelude::*;
use chainfall_replay::Timestamp;
use chainfall_ui::{MenuRoom, prelude::*};

const MOST_BARS: usize = 20;
const HEIGHT: f32 = 220.0;

/// The latest values of one figure, for beside a menu.
#[derive(Clone, Hash)]
pub struct Trend {
    title: &'static str,
    /// Oldest first: the second, the height in thousandths of the tallest, and the value in words.
    bars: Vec<(u64, u32, String)>,
}

impl Trend {
    /// From each moment's value, as a number and in words, oldest first. `title` is a translation key.
    pub fn new(title: &'static str, points: impl Iterator<Item = (Timestamp, f64, String)>) -> Self {
        let mut points: Vec<_> = points.collect();
        points.drain(..points.len().saturating_sub(MOST_BARS));
        let tallest = points.iter().map(|point| point.1).fold(f64::MIN_POSITIVE, f64::max);
        let bars =
            points.into_iter().map(|(at, value, text)| (at.0, (1000.0 * value / tallest) as u32, text));
        Self { title, bars: bars.collect() }
    }

    /// Spawns it as a panel.
    pub fn spawn(&self, parent: &mut ChildSpawner) {
        let width = if parent.world().resource::<MenuRoom>().is_narrow() { 490 } else { 560 };
        let layout = Node { width: px(width), padding: UiRect::all(px(18)), ..theme::column(8.0) };
        parent.spawn(theme::panel(layout)).with_children(|panel| {
            panel.spawn(theme::text(self.title, theme::BODY_SIZE, theme::COOL));
            let well = Node {
                height: px(HEIGHT),
                flex_grow: 1.0,
                align_items: if self.bars.is_empty() { AlignItems::Center } else { AlignItems::End },
                justify_content: JustifyContent::Center,
                border: UiRect::bottom(px(2)),
                ..theme::row(4.0)
            };
            panel.spawn((well, BorderColor::all(theme::EDGE))).with_children(|well| {
                if self.bars.is_empty() {
                    well.spawn(theme::text("history-empty", theme::SMALL_SIZE, theme::MUTED));
                }
                for (index, &(_, height, _)) in self.bars.iter().enumerate() {
                    let height = percent((height as f32 / 10.0).max(1.0));
                    let bar = Node { height, flex_grow: 1.0, max_width: px(48), ..default() };
                    let is_latest = index + 1 == self.bars.len();
                    well.spawn((bar, BackgroundColor(if is_latest { theme::ACCENT } else { theme::COOL })));
                }
            });
            panel.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..default() }).with_children(
                |axis| {
                    let first =
                        self.bars.first().filter(|_| self.bars.len() > 1).map(|bar| (bar, theme::MUTED));
                    for ((at, _, text), colour) in
                        first.into_iter().chain(self.bars.last().map(|it| (it, theme::ACCENT)))
                    {
                        let label = Phrase::literal(format!("{}: {text}", Timestamp(*at).local_date()));
                        axis.spawn(theme::text(label, 18.0, colour));
                    }
                },
            );
        });
    }
}

//! Pages on attack and defence.

use bevy::prelude::*;
use chainfall_art::{Tile, TrayIcon};
use chainfall_rules::{Rng, Rules, TICKS_PER_SECOND, jammer::Margin, mino, puyo};
use chainfall_ui::{prelude::*, time::clock};
use chainfall_view::{Diagram, spawn_tile};

use super::step::{spawn_step, zoom};

const STACK: [&str; 3] = ["..G...", "..RG..", ".RRGG."];
const FIRED: [&str; 3] = ["..G...", ".RRG..", ".RRGG."];
const INCOMING: u32 = 8;
const COUNTER: u32 = 5;

pub(super) fn jammers(stage: &mut ChildSpawner, rules: &Rules) -> Phrase {
    spawn_tray(stage, "guide-jammers-wait", INCOMING, stack(&STACK, 0), rules);
    spawn_tray(stage, "guide-jammers-fall", 0, stack(&STACK, INCOMING), rules);
    let rows = ["J.....OO..", "JJJ.SSOO..", "####.#####", "####.#####", "#######.##"];
    let diagram = Diagram::of_minos(&mino::Field::from_rows(&rows).unwrap_or_default(), 11);
    stage.spawn(Node { width: px(24.0 * zoom(stage)), ..default() });
    stage.spawn(theme::row(0.0)).with_children(|apart| {
        spawn_step(apart, "guide-jammers-rise".into(), |step, zoom| diagram.spawn_framed(step, 17.0 * zoom));
    });
    Phrase::new("guide-jammers-text").arg("rate", rules.jammer.rate)
}

pub(super) fn offsetting(stage: &mut ChildSpawner, rules: &Rules) -> Phrase {
    let rest = INCOMING - COUNTER;
    let count = |key, count: u32| Phrase::new(key).arg("count", count);
    spawn_tray(stage, count("guide-offset-incoming", INCOMING), INCOMING, stack(&STACK, 0), rules);
    spawn_tray(stage, count("guide-offset-counter", COUNTER), rest, stack(&FIRED, 0), rules);
    spawn_tray(stage, count("guide-offset-rest", rest), 0, stack(&[], rest), rules);
    "guide-offset-text".into()
}

fn stack(rows: &[&str], jammers: u32) -> puyo::Field {
    let mut field = puyo::Field::from_rows(rows).unwrap_or_default();
    field.drop_jammers(jammers, &mut Rng::new(1, "guide"));
    field
}

/// A small puyo board with jammers waiting above it.
fn spawn_tray(
    stage: &mut ChildSpawner,
    caption: impl Into<Phrase>,
    waiting: u32,
    field: puyo::Field,
    rules: &Rules,
) {
    const CELL: f32 = 28.0;
    let popping = field.find_pop(&rules.puyo).unwrap_or_default().cells();
    spawn_step(stage, caption.into(), |step, zoom| {
        let cell = CELL * zoom;
        step.spawn(Node { width: px(6.0 * cell), height: px(cell), ..theme::row(0.0) }).with_children(
            |tray| {
                let row = puyo::WIDTH as u32;
                for (icon, count) in [(TrayIcon::Bubble, waiting / row), (TrayIcon::Bead, waiting % row)] {
                    (0..count).for_each(|_| _ = spawn_tile(tray, Tile::Icon(icon), cell, default()));
                }
            },
        );
        Diagram::of_puyos(&field, 5, popping).spawn_framed(step, cell);
    });
}

pub(super) fn margin_time(stage: &mut ChildSpawner, rules: &Rules) -> Phrase {
    const STEPS: u32 = 7;
    const TALLEST: f32 = 170.0;
    let (jammer, zoom) = (&rules.jammer, zoom(stage));
    let small = |text, colour| theme::text(Phrase::literal(text), theme::SMALL_SIZE, colour);
    let starts = (0..STEPS).map(|step| jammer.margin_seconds + step * jammer.step_seconds);
    stage.spawn(Node { align_items: AlignItems::Center, ..theme::column(4.0) }).with_children(|chart| {
        chart.spawn(Node { align_items: AlignItems::End, ..theme::row(10.0 * zoom) }).with_children(|bars| {
            for seconds in [0].into_iter().chain(starts) {
                let ticks = u64::from(seconds * TICKS_PER_SECOND);
                let margin = Margin::at(ticks, jammer.margin_seconds, jammer);
                let rate = margin.multiplier.apply(jammer.rate);
                let share = rate as f32 / jammer.rate as f32;
                let bar = Node {
                    width: px(64.0 * zoom),
                    height: px(TALLEST * share * zoom),
                    border_radius: BorderRadius::top(px(8)),
                    ..default()
                };
                bars.spawn((
                    Node { align_items: AlignItems::Center, ..theme::column(4.0) },
                    children![
                        small(rate.to_string(), theme::TEXT),
                        (
                            bar,
                            BackgroundColor(if seconds == 0 {
                                theme::COOL
                            } else {
                                theme::BAD.mix(&theme::ACCENT, share)
                            })
                        ),
                        small(clock(ticks), theme::MUTED),
                    ],
                ));
            }
        });
        chart.spawn(theme::text("guide-margin-chart", theme::SMALL_SIZE, theme::COOL));
    });
    Phrase::new("guide-margin-text").arg("margin", jammer.margin_seconds).arg("step", jammer.step_seconds)
}

#[cfg(test)]
mod tests {
    use chainfall_rules::jammer::convert;

    use super::*;

    #[test]
    fn the_counter_is_what_the_chain_in_the_picture_makes() {
        let (rules, mut field) = (Rules::classic(), stack(&FIRED, 0));
        let points = field.resolve(&rules.puyo).points;
        assert_eq!(
            (convert(points.into(), 0, rules.jammer.rate).jammers, field.is_empty()),
            (COUNTER.into(), true)
        );
    }
}

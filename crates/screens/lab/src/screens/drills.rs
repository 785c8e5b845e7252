//! The list of a style's guides and puzzles.

use bevy::prelude::*;
use chainfall_coach::Drill;
use chainfall_rules::Style;
use chainfall_ui::{Orientation, Screen, act, prelude::*};

use crate::{
    panels::thumbnail,
    practice::{Open, Source},
    saved::Progress,
    words,
};

const fn screen_of(style: Style) -> Screen {
    match style {
        Style::Puyo => Screen::PuyoDrills,
        Style::Mino => Screen::MinoDrills,
    }
}

pub(super) fn plugin(app: &mut App) {
    for style in Style::ALL {
        app.add_screen(
            screen_of(style),
            move |progress: Res<Progress>, screens: Res<Screens>, shape: Res<Orientation>| {
                describe_drills(style, &progress, screens.focus(), *shape)
            },
        );
    }
}

fn title(style: Style) -> Phrase {
    Phrase::new("lab-drills").arg("style", Phrase::from(style))
}

pub(super) fn link(style: Style, progress: &Progress) -> Item {
    let drills = Drill::built_in(style);
    let solved = drills.clone().filter(|drill| progress.solved.contains(&drill.id)).count();
    Item::link(title(style), screen_of(style))
        .value(Phrase::literal(format!("{solved} / {}", drills.count())))
        .help(format!("lab-drills-{style}-help"))
}

fn describe_drills(style: Style, progress: &Progress, focus: Option<usize>, shape: Orientation) -> Menu {
    let is_solved = |drill: &Drill| progress.solved.contains(&drill.id);
    let item = |drill: &'static Drill| {
        let label = Phrase::new(if is_solved(drill) { "lab-drill-done" } else { "lab-drill-to-do" });
        let help = Phrase::new(if drill.is_guide() { "lab-guide-help" } else { "lab-puzzle-help" });
        Item::button(
            label.arg("name", words::drill_name(drill)),
            act::run(move |mut commands: Commands| commands.queue(Open(Source::of_drill(drill)))),
        )
        .value(words::goal(drill.goal))
        .help(help.arg("count", drill.layout.pieces()))
    };
    let mut rows = Vec::new();
    for (heading, guides) in [("lab-guides", true), ("lab-puzzles", false)] {
        rows.push((Item::heading(heading), None));
        rows.extend(
            Drill::built_in(style).filter(|it| it.is_guide() == guides).map(|it| (item(it), Some(it))),
        );
    }
    let first = rows.iter().position(|(_, drill)| drill.is_some_and(|drill| !is_solved(drill))).unwrap_or(1);
    let focused = rows.get(focus.unwrap_or(first)).and_then(|row| row.1);
    let tiles =
        focused.map(|drill| if drill.is_guide() { drill.shape.clone() } else { drill.layout.tiles() });
    Menu::new(title(style))
        .compact()
        .items(rows.into_iter().map(|row| row.0))
        .focus_first(first)
        .aside(thumbnail::aside(style, tiles.unwrap_or_default(), shape))
}

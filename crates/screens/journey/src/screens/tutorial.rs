//! Every lesson of a style, to take in any order.

use bevy::prelude::*;
use chainfall_ui::{Screen, act, prelude::*};

use super::style_row;
use crate::{
    course::Lesson,
    lesson::Course,
    progress::{JourneySettings, Progress},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Tutorial, describe_tutorial).add_entry(
        Place::Library,
        10,
        Item::link("tutorial", Screen::Tutorial).help("tutorial-help"),
    );
}

fn describe_tutorial(settings: Res<JourneySettings>, progress: Res<Progress>) -> Menu {
    let item = |lesson: &'static Lesson| {
        Item::button(words::lesson_title(lesson), act::queue(Course::new(vec![lesson], None)))
            .value(Phrase::literal(if progress.has_learnt(&lesson.id) { "✓" } else { "" }))
            .help("tutorial-help")
    };
    let lessons = Lesson::tutorial(settings.style);
    let first = lessons.clone().position(|lesson| !progress.has_learnt(&lesson.id)).unwrap_or(0);
    Menu::new("tutorial")
        .width(560.0)
        .compact()
        .item(style_row(settings.style))
        .items(lessons.map(item))
        .focus_first(first + 1)
}

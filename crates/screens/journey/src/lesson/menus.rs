//! The menu over a lesson, and the one after it.

use bevy::prelude::*;
use chainfall_art::{Pose, Rgb};
use chainfall_cast::{Cast, Picks};
use chainfall_driver::close_game;
use chainfall_menus::kit::lettering;
use chainfall_ui::{Go, MenuRoom, Screen, act, prelude::*};
use chainfall_view::Portrait;

use super::sitting::{Course, Sitting, State};
use crate::{
    course::{Lesson, Spot},
    screens::{goals, next_stage},
};

/// Space is also a move in the game.
const DEAF_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Lesson, Menu::blank)
        .add_screen(Screen::LessonMenu, describe_menu)
        .add_screen(Screen::LessonEnd, describe_end);
}

fn again(course: &Course) -> Item {
    Item::button("menus-retry", act::queue(course.afresh()))
}

fn leave() -> Item {
    Item::button("menus-leave", close_game)
}

fn describe_menu(sitting: Res<Sitting>) -> Menu {
    let show = |mut commands: Commands, mut sitting: ResMut<Sitting>| {
        sitting.look_for_way();
        commands.queue(Go::BACK);
    };
    let answer = Item::button("lesson-show", act::run(show)).help("lesson-show-help");
    Menu::new("menus-paused")
        .width(420.0)
        .dim()
        .item(Item::button("menus-resume", act::queue(Go::BACK)))
        .items(sitting.keeps_its_answer().then_some(answer))
        .item(again(&sitting.course))
        .item(Item::link("menus-settings", Screen::Settings))
        .item(leave())
}

fn describe_end(sitting: Res<Sitting>, cast: Res<Cast>, picks: Res<Picks>) -> Menu {
    let (course, lesson) = (&sitting.course, sitting.lesson());
    let fresh = if let State::Finished(fresh) = sitting.state { fresh } else { default() };
    let next = course.spot.map(next_stage).or_else(|| next_lesson(lesson));
    let headline = if course.spot.is_some() { "journey-cleared" } else { "lesson-passed" };
    let mut own = Portrait::new(picks.of(0, sitting.layout.style(), &cast), 150.0);
    own.pose = Pose::Celebrate;
    let banner = Picture::new(headline, move |parent| {
        if !parent.world().resource::<MenuRoom>().is_phone()
            || parent.world().resource::<MenuRoom>().is_narrow()
        {
            parent.spawn(own.clone().node(default()));
        }
        parent.spawn(lettering(headline, 64.0, Rgb::hex(0xffce4a)));
    });
    Menu::new("")
        .banner(banner)
        .width(480.0)
        .dim()
        .deaf_for(DEAF_SECONDS)
        .items(course.spot.map(|spot: Spot| Item::picture(goals::picture(spot, fresh))))
        .items(next)
        .item(again(course))
        .item(leave())
        .on_back(close_game)
}

fn next_lesson(after: &Lesson) -> Option<Item> {
    let next = Lesson::tutorial(after.layout.style()).skip_while(|lesson| lesson.id != after.id).nth(1)?;
    Some(
        Item::button("lesson-next", act::queue(Course::new(vec![next], None)))
            .value(crate::words::lesson_title(next)),
    )
}

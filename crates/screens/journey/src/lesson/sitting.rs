//! A run of lessons, and where the player is in it.

use bevy::prelude::*;
use chainfall_cast::{Cast, ShownVenue};
use chainfall_coach::{Layout, Move, Page, Solution, solve};
use chainfall_core::{MatchSetup, Snapshot, lay_out};
use chainfall_driver::{Game, GameKind, Holder, Person, begin_game};
use chainfall_formats::Position;
use chainfall_platform::work::{Errand, Job};
use chainfall_rules::{Rules, Style};
use chainfall_ui::{Phrase, Toast};
use chainfall_view::Chrome;
use serde::{Deserialize, Serialize};

use super::{driver::LessonDriver, slip::Slip};
use crate::course::{Lesson, STARS, Spot};

/// The player's board.
pub(super) const SEAT: usize = 0;
/// A lesson's last words stay for this long, however the keys are mashed.
pub(super) const READING_TICKS: u32 = 50;

/// Lessons to play one after the other. As a command, it opens the one that it has got to.
#[derive(Clone)]
pub(crate) struct Course {
    /// Never empty.
    pub lessons: Vec<&'static Lesson>,
    /// The stage that they make up, if they do.
    pub spot: Option<Spot>,
    pub step: usize,
    pub slips: u32,
    /// A puzzle's answer was shown.
    pub was_helped: bool,
    pub ticks: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Playing,
    /// For so many ticks.
    Slipped(u32),
    Passed(u32),
    /// With a request to go on.
    Read,
    /// The course is over, and these of its stage's stars are new.
    Finished([bool; STARS]),
}

/// Exists while a lesson has a board.
#[derive(Resource)]
pub(crate) struct Sitting {
    pub course: Course,
    pub state: State,
    /// The latest, until a piece is placed well.
    pub slip: Option<Slip>,
    /// The moves still to make; none while a puzzle keeps its answer.
    pub way: Vec<Move>,
    /// The board as it was when last at rest.
    pub layout: Layout,
    /// What a slip goes back to.
    pub(super) checkpoint: (Snapshot, Layout),
    pub(super) search: Option<Job<Solution>>,
}

impl Course {
    pub(crate) fn new(lessons: Vec<&'static Lesson>, spot: Option<Spot>) -> Self {
        Self { lessons, spot, step: 0, slips: 0, was_helped: false, ticks: 0 }
    }

    pub(super) fn afresh(&self) -> Self {
        Self::new(self.lessons.clone(), self.spot)
    }
}

impl Command for Course {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(&lesson) = self.lessons.get(self.step) else { return };
        let style = lesson.layout.style();
        let styles: Vec<_> = [style].into_iter().chain(lesson.rival).collect();
        let mut setup = MatchSetup::new(Rules::classic(), 0, &styles);
        chainfall_lab::kit::show_every_piece(&mut setup, lesson.layout.pieces());
        setup.seats[SEAT]
            .set_handling(|style| Person::at(world, 0).map(|it| it.handling(style)).unwrap_or_default());
        let rival =
            lesson.rival.map(|style| Holder::NamedCpu(teacher(style, world.resource()).name().into()));
        let game = Game::new(GameKind::Lesson, [Holder::Person(0)].into_iter().chain(rival));
        begin_game(world, setup, game, LessonDriver::default());

        let mut conditions = Page::new(lesson.layout.clone()).conditions;
        (conditions.incoming, conditions.seconds) = (lesson.incoming, lesson.seconds);
        if let Err(error) = chainfall_sim::load(world, &conditions) {
            world.write_message(Toast(Phrase::literal(error)));
        }
        write(world, &lesson.layout);
        let mut chrome = world.resource_mut::<Chrome>();
        (chrome.banners, chrome.clock) = (false, lesson.seconds > 0);
        world.insert_resource(ShownVenue(Some(self.spot.map_or(default(), Spot::venue))));

        let mut sitting = Sitting {
            course: self,
            state: State::Playing,
            slip: None,
            way: lesson.moves.clone(),
            layout: lesson.layout.clone(),
            checkpoint: (Snapshot::take(world), lesson.layout.clone()),
            search: None,
        };
        if lesson.drill.is_some() && !lesson.is_puzzle() {
            sitting.look_for_way();
        }
        world.insert_resource(sitting);
    }
}

pub(super) fn teacher(style: Style, cast: &Cast) -> &std::sync::Arc<chainfall_cast::Character> {
    cast.stand_in(style, chainfall_bot::Dial::MIN)
}

pub(super) fn write(world: &mut World, layout: &Layout) {
    lay_out(world, SEAT, Position::from(layout.clone()).into());
}

impl Sitting {
    pub(crate) fn lesson(&self) -> &'static Lesson {
        self.course.lessons[self.course.step]
    }

    /// Leaves a lesson that is passed, once there has been time to see it.
    pub(crate) fn go_on(&mut self) {
        if matches!(self.state, State::Passed(READING_TICKS..)) {
            self.state = State::Read;
        }
    }

    /// Whether a puzzle's answer is yet to be asked for.
    pub(super) fn keeps_its_answer(&self) -> bool {
        self.way.is_empty()
            && !self.is_searching()
            && matches!(self.state, State::Playing | State::Slipped(_))
    }

    pub(crate) const fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub(crate) fn look_for_way(&mut self) {
        self.search = Some(Job::of("solve", Solve(self.lesson().id.clone())));
    }
}

#[derive(Serialize, Deserialize)]
struct Solve(String);

impl Errand for Solve {
    type Output = Solution;

    fn run(self, send: &mut dyn FnMut(Solution) -> bool) {
        let drill = Lesson::named(&self.0).and_then(|lesson| lesson.drill);
        send(drill.map_or(Solution::Unknown, |it| solve(&it.layout, it.goal, &it.shape, &Rules::classic())));
    }
}

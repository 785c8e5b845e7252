//! A review's progress from a replay to a list of mistakes.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use bevy::prelude::*;
use chainfall_coach::{Mistake, review};
use chainfall_driver::{Holder, close_game};
use chainfall_platform::work::Job;
use chainfall_replay::Replay;
use chainfall_rules::Rules;
use chainfall_ui::{Go, Screen, prelude::*};

use super::survey::Survey;
use crate::words;

/// A few milliseconds of work.
const TICKS_A_FRAME: u32 = 600;
/// The share of the progress bar, in percent, that running the replay takes.
const SURVEY_SHARE: usize = 10;

#[derive(Resource)]
pub(crate) struct Review {
    pub replay: Replay,
    pub rules: Arc<Rules>,
    pub seat: usize,
    pub survey: Survey,
    pub stage: Stage,
}

pub(crate) enum Stage {
    Surveying,
    /// With the percent done. The job stops once nobody else holds that number.
    Judging(Option<Job<Option<Vec<Mistake>>>>, Arc<AtomicUsize>),
    Done(Vec<Mistake>),
}

impl Review {
    pub(crate) fn percent(&self) -> usize {
        match &self.stage {
            Stage::Surveying => {
                (self.survey.ticks * SURVEY_SHARE as u64 / self.replay.ticks().max(1)) as usize
            }
            Stage::Judging(_, percent) => SURVEY_SHARE + percent.load(Relaxed) * (100 - SURVEY_SHARE) / 100,
            Stage::Done(_) => 100,
        }
    }

    fn start_judging(&mut self) {
        let (turns, rules, percent) =
            (self.survey.turns.clone(), self.rules.clone(), Arc::new(AtomicUsize::new(0)));
        let watched = Arc::downgrade(&percent);
        let report = move |done: usize, total: usize| match watched.upgrade() {
            Some(percent) => {
                percent.store(100 * done / total, Relaxed);
                ControlFlow::Continue(())
            }
            None => ControlFlow::Break(()),
        };
        let job = Job::start("review", move || review(&turns, &rules, report));
        self.stage = Stage::Judging(Some(job), percent);
    }
}

/// A command that starts on one seat of a replay and shows the work, in place of any game or earlier review.
pub(crate) struct BeginReview {
    pub replay: Replay,
    pub seat: usize,
}

impl BeginReview {
    /// Of the first seat that a person played.
    pub(super) fn of_person(replay: &Replay) -> Self {
        let person = replay.header().holders.iter().position(|holder| matches!(holder, Holder::Person(_)));
        let seat = person.filter(|&seat| seat < replay.header().setup.seats.len()).unwrap_or(0);
        Self { replay: replay.clone(), seat }
    }
}

impl Command for BeginReview {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self { replay, seat } = self;
        let rules = match replay.setup(world) {
            Ok(setup) => setup.rules,
            Err(error) => {
                world.write_message(Toast(words::not_opened(Phrase::literal(error))));
                return;
            }
        };
        close_game(world);
        world.insert_resource(Review {
            replay,
            rules,
            seat,
            survey: Survey::default(),
            stage: Stage::Surveying,
        });
        if !world.resource::<Screens>().is_on(Screen::Review) {
            Go::to(Screen::Review).apply(world);
        }
    }
}

/// It runs ticks, and so needs the whole world.
pub(crate) fn survey(world: &mut World) {
    world.try_resource_scope(|world, review: Mut<Review>| {
        let review = review.into_inner();
        if matches!(review.stage, Stage::Surveying)
            && !review.survey.advance(world, &review.replay, review.seat, TICKS_A_FRAME).unwrap_or(false)
        {
            review.start_judging();
        }
    });
}

pub(crate) fn collect_mistakes(mut review: If<ResMut<Review>>) {
    if let Stage::Judging(job, _) = &mut review.stage
        && let Some(mistakes) = Job::finish(job)
    {
        review.stage = Stage::Done(mistakes.ok().flatten().unwrap_or_default());
    }
}

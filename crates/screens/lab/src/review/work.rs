//! A review's progress from a replay to a list of mistakes.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use chainfall_coach::{Mistake, review};
use chainfall_driver::close_game;
use chainfall_replay::{Replay, ReplayError};
use chainfall_rules::Rules;

use super::survey::Survey;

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
    /// With the percent done. The task stops once nobody else holds that number.
    Judging(Task<Option<Vec<Mistake>>>, Arc<AtomicUsize>),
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
        let task = AsyncComputeTaskPool::get().spawn(async move { review(&turns, &rules, report) });
        self.stage = Stage::Judging(task, percent);
    }
}

/// Starts on one seat of a replay, in place of any game or earlier review.
pub(crate) fn begin(world: &mut World, replay: Replay, seat: usize) -> Result<(), ReplayError> {
    let rules = replay.setup(world)?.rules;
    close_game(world);
    world.insert_resource(Review { replay, rules, seat, survey: Survey::default(), stage: Stage::Surveying });
    Ok(())
}

pub(crate) fn work_on_review(world: &mut World) {
    world.try_resource_scope(|world, review: Mut<Review>| {
        let review = review.into_inner();
        match &mut review.stage {
            Stage::Surveying => {
                if !review.survey.advance(world, &review.replay, review.seat, TICKS_A_FRAME).unwrap_or(false)
                {
                    review.start_judging();
                }
            }
            Stage::Judging(task, _) => {
                if let Some(mistakes) = check_ready(task) {
                    review.stage = Stage::Done(mistakes.unwrap_or_default());
                }
            }
            Stage::Done(_) => {}
        }
    });
}

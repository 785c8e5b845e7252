//! Asking the CPU or the solver about the piece in play, on another thread.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use chainfall_coach::{Hint, Situation, Solution, Tile, solve};
use chainfall_core::{MatchSetup, Stage};
use chainfall_formats::Goal;

use crate::practice::{
    Session,
    board::{self, SEAT},
};

const HINTS: usize = 3;

#[derive(Clone, PartialEq)]
struct Question {
    situation: Situation,
    goal: Option<Goal>,
    shape: &'static [Tile],
}

pub(crate) enum Answer {
    /// In free practice.
    Hints(Vec<Hint>),
    /// In a drill.
    Solution(Solution),
}

#[derive(Resource, Default)]
pub(crate) struct Counsel {
    question: Option<Question>,
    task: Option<Task<Answer>>,
    /// Always about the board as it is now.
    pub answer: Option<Answer>,
}

impl Counsel {
    pub(crate) fn is_thinking(&self) -> bool {
        self.task.is_some()
    }
}

pub(crate) fn consult(world: &mut World) {
    let question = world
        .get_resource::<Session>()
        .filter(|session| {
            (session.hints || !session.shape().is_empty()) && board::stage(world) == Stage::Moving
        })
        .map(|session| Question {
            situation: board::situation(world, SEAT),
            goal: session.goal(),
            shape: session.shape(),
        });
    if question != world.resource::<Counsel>().question {
        let task = question.clone().map(|Question { situation, goal, shape }| {
            let rules = world.resource::<MatchSetup>().rules.clone();
            AsyncComputeTaskPool::get().spawn(async move {
                match goal {
                    Some(goal) => Answer::Solution(solve(&situation.layout, goal, shape, &rules)),
                    None => Answer::Hints(situation.hints(HINTS, &rules)),
                }
            })
        });
        world.insert_resource(Counsel { question, task, answer: None });
    }
    let mut counsel = world.resource_mut::<Counsel>();
    if let Some(answer) = counsel.task.as_mut().and_then(check_ready) {
        (counsel.task, counsel.answer) = (None, Some(answer));
    }
}

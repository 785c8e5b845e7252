//! Asking the CPU or the solver about the piece in play, on another thread.

use bevy::prelude::*;
use chainfall_coach::{Hint, Situation, Solution, Tile, solve};
use chainfall_core::Stage;
use chainfall_formats::Goal;
use chainfall_platform::work::Job;

use crate::practice::Practice;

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
    /// One runs at a time, and brings its question back, as the board may have changed meanwhile.
    job: Option<Job<(Question, Answer)>>,
    /// Always about the board as it is now.
    pub answer: Option<Answer>,
}

impl Counsel {
    pub(crate) fn is_thinking(&self) -> bool {
        self.question.is_some() && self.answer.is_none()
    }
}

pub(crate) fn consult(practice: Practice, mut counsel: ResMut<Counsel>) {
    let session = &practice.session;
    let is_wanted = (session.hints || !session.shape().is_empty()) && practice.stage() == Stage::Moving;
    let situation = is_wanted.then(|| practice.situation()).flatten();
    let question =
        situation.map(|situation| Question { situation, goal: session.goal(), shape: session.shape() });
    if question != counsel.question {
        counsel.question = question;
        counsel.answer = None;
    }
    match Job::finish(&mut counsel.job) {
        Some(Ok((asked, answer))) if Some(&asked) == counsel.question.as_ref() => {
            counsel.answer = Some(answer)
        }
        Some(Err(_)) => counsel.answer = Some(Answer::Hints(Vec::new())),
        _ => {}
    }
    if counsel.job.is_none()
        && counsel.answer.is_none()
        && let Some(question) = counsel.question.clone()
    {
        let rules = practice.rules().clone();
        counsel.job = Some(Job::start("hints", move || {
            let answer = match question.goal {
                Some(goal) => {
                    Answer::Solution(solve(&question.situation.layout, goal, question.shape, &rules))
                }
                None => Answer::Hints(question.situation.hints(HINTS, &rules)),
            };
            (question, answer)
        }));
    }
}

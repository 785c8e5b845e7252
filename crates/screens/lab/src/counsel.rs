//! Asking the CPU or the solver about the piece in play, in the background.

use std::{borrow::Cow, sync::Arc};

use bevy::prelude::*;
use chainfall_coach::{Form, FormHint, Hint, Layout, Situation, Solution, Tile, solve};
use chainfall_core::Stage;
use chainfall_formats::Goal;
use chainfall_platform::work::{Errand, Job};
use chainfall_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::practice::Practice;

const HINTS: usize = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Question {
    situation: Situation,
    #[serde(with = "as_json")]
    goal: Option<Goal>,
    shape: Cow<'static, [Tile]>,
    /// The id of the form that is being built.
    form: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    /// In free practice.
    Hints(Vec<Hint>),
    /// In a drill.
    Solution(Solution),
    /// In form training.
    Form(Vec<FormHint>),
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
    let question = situation.map(|situation| Question {
        situation,
        goal: session.goal(),
        shape: session.shape().into(),
        form: session.form().map(|form| form.id.clone()),
    });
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
        counsel.job = Some(Job::of("hints", Inquiry { question, rules: practice.rules().clone() }));
    }
}

#[derive(Serialize, Deserialize)]
struct Inquiry {
    question: Question,
    rules: Arc<Rules>,
}

impl Errand for Inquiry {
    type Output = (Question, Answer);

    fn run(self, send: &mut dyn FnMut(Self::Output) -> bool) {
        let Self { question, rules } = self;
        let answer =
            match (question.goal, question.form.as_deref().and_then(Form::named), &question.situation.layout)
            {
                (Some(goal), _, layout) => Answer::Solution(solve(layout, goal, &question.shape, &rules)),
                (None, Some(form), Layout::Puyo(layout)) => Answer::Form(form.hints(layout, HINTS, &rules)),
                _ => Answer::Hints(question.situation.hints(HINTS, &rules)),
            };
        send((question, answer));
    }
}

/// A goal's `serde` form is that of its files, which `postcard` cannot read.
mod as_json {
    use chainfall_formats::Goal;
    use serde::{Deserialize, Deserializer, Serializer, de, ser};

    pub(super) fn serialize<S: Serializer>(goal: &Option<Goal>, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&serde_json::to_string(goal).map_err(ser::Error::custom)?)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Goal>, D::Error> {
        serde_json::from_str(&String::deserialize(from)?).map_err(de::Error::custom)
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use chainfall_coach::Drill;
    use chainfall_rules::Style;
    use serde::de::DeserializeOwned;

    use super::*;

    fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
        postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
    }

    /// The errand's results, once they are seen to be the same from a web worker.
    pub(crate) fn results_both_ways<E: Errand<Output: PartialEq>>(errand: E) -> Vec<E::Output> {
        let (mut there, mut here) = (Vec::new(), Vec::new());
        sent(&errand).run(&mut |result| {
            there.push(sent(&result));
            true
        });
        errand.run(&mut |result| {
            here.push(result);
            true
        });
        assert!(there == here);
        here
    }

    fn question_of(drill: &Drill) -> Question {
        let situation = Situation::new(drill.layout.clone());
        Question { situation, goal: Some(drill.goal), shape: drill.shape.clone().into(), form: None }
    }

    #[test]
    fn a_worker_gives_the_same_hints_and_solutions() {
        for style in Style::ALL {
            assert!(Drill::built_in(style).map(question_of).all(|question| sent(&question) == question));
            let drill = Drill::built_in(style).next().map(question_of).unwrap();
            let answer = |question| results_both_ways(Inquiry { question, rules: default() }).remove(0).1;
            assert!(matches!(answer(drill.clone()), Answer::Solution(Solution::Found(_))));
            let hints = answer(Question { goal: None, ..drill });
            assert!(matches!(hints, Answer::Hints(hints) if hints.len() == HINTS));
        }
    }

    #[test]
    fn a_worker_gives_the_same_hints_for_a_form() {
        let pairs = Drill::built_in(Style::Puyo).next().map(question_of).unwrap();
        let question = Question { goal: None, form: Some(Form::built_in()[0].id.clone()), ..pairs };
        let answer = results_both_ways(Inquiry { question, rules: default() }).remove(0).1;
        assert!(matches!(answer, Answer::Form(hints) if hints.len() == HINTS));
    }
}

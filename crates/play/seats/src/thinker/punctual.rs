//! A built-in CPU: twins search for it, and by a deadline it plays the best that they have found.

use std::{ops::RangeInclusive, task::Poll, time::Duration};

use chainfall_bot::{
    Bystander, Sight,
    anytime::{Anytime, Effort, is_same_question},
};
use chainfall_platform::{
    clock::processor_time,
    work::{Errand, Feed},
};
use chainfall_rules::Buttons;
use serde::{Deserialize, Serialize};

use super::{
    JOB_NAME, Thinker,
    timetable::{Start, Timetable},
};
use crate::{Thinking, metronome::has_piece};

/// The ticks by which a search may hold up a piece.
const GRACE: u64 = 2;
/// A first search is halved so many times, to have something better than the least if the second is late.
const FIRST_LOOK: u32 = 3;

pub(crate) struct Punctual<B> {
    bot: B,
    /// The latest. There is one at a time, as a search cannot be stopped and two would slow each other.
    inquiry: Option<Inquiry<B>>,
    /// The ticks within which it is to have the move that it needs, if it needs one.
    due: Option<RangeInclusive<u64>>,
    timetable: Timetable,
    pub(super) start_search: fn(Search<B>) -> Feed<Answer<B>>,
    spent: Duration,
}

struct Inquiry<B> {
    /// Its clock is that of the tick in which the search began.
    question: Sight,
    /// If it began ahead of time.
    start: Option<Start>,
    /// `None` once there will be no more.
    answers: Option<Feed<Answer<B>>>,
    best: Option<B>,
}

impl<B: Anytime> Punctual<B> {
    pub(crate) fn new(bot: B) -> Self {
        Self {
            bot,
            inquiry: None,
            due: None,
            timetable: Timetable::default(),
            start_search: |search| Feed::of(JOB_NAME, search),
            spent: Duration::ZERO,
        }
    }

    fn collect_answers(&mut self, now: u64) {
        let Some(Inquiry { question, answers, best, .. }) = &mut self.inquiry else { return };
        while let Some(Poll::Ready(answer)) = answers.as_mut().map(Feed::poll) {
            if answer.as_ref().is_none_or(|answer| answer.is_last) {
                *answers = None;
            }
            let Some(Answer { twin, effort, spent, is_last }) = answer else { return };
            if is_last {
                self.timetable.note_search(effort, now.saturating_sub(question.ticks));
            }
            (*best, self.spent) = (Some(twin), self.spent + spent);
        }
    }

    /// Starts a search, unless one is going on or this question has been asked.
    fn ask(&mut self, question: &Sight, effort: Effort, start: Option<Start>) {
        let stands = |it: &Inquiry<B>| it.answers.is_some() || is_same_question(&it.question, question);
        if effort != Effort::LEAST && !self.inquiry.as_ref().is_some_and(stands) {
            let search = Search { bot: self.bot.twin(effort), sight: question.clone(), effort };
            let answers = Some((self.start_search)(search));
            self.inquiry = Some(Inquiry { question: question.clone(), start, answers, best: None });
        }
    }

    fn think_ahead(&mut self, sight: &Sight) {
        if self.inquiry.as_ref().is_some_and(|it| it.answers.is_some()) {
            return;
        }
        let start = if has_piece(sight) { Start::BeforeLock } else { Start::AfterLock };
        if let Some(effort) = self.timetable.ahead(start).filter(|_| !self.bot.is_brief())
            && let Some(question) = self.bot.foresee(sight)
        {
            self.ask(&question, effort, Some(start));
        }
    }

    /// The deadline for the move that is needed, which is set in the first tick of that need.
    fn deadline(&mut self, sight: &Sight) -> u64 {
        // After a rewind the clock is outside it.
        if let Some(due) = self.due.as_ref().filter(|due| due.contains(&sight.ticks)) {
            return *due.end();
        }
        let allowance = self.bot.patience(sight) + GRACE;
        let deadline = sight.ticks + allowance;
        self.due = Some(sight.ticks..=deadline);
        self.timetable.note_allowance(allowance);
        if let Some(Inquiry { question, start: Some(start), .. }) = &self.inquiry
            && is_same_question(question, sight)
        {
            self.timetable.note_lead(*start, deadline.saturating_sub(question.ticks));
        }
        self.ask(sight, self.timetable.on_the_spot(), None);
        deadline
    }

    /// Gives the bot a move, once the search for it has ended or the time is up.
    fn decide(&mut self, sight: &Sight) {
        let is_due = sight.ticks >= self.deadline(sight);
        let inquiry = self.inquiry.as_mut().filter(|it| is_same_question(&it.question, sight));
        if !is_due && inquiry.as_ref().is_some_and(|it| it.answers.is_some()) {
            return;
        }
        self.due = None;
        if !inquiry.and_then(|it| it.best.take()).is_some_and(|twin| self.bot.follow(twin, sight)) {
            let mut twin = self.bot.twin(Effort::LEAST);
            self.spent += processor_time(|| twin.decide(sight));
            self.bot.follow(twin, sight);
        }
    }
}

impl<B: Anytime> Thinker for Punctual<B> {
    /// No built-in CPU looks at the bystanders.
    fn buttons(&mut self, sight: &Sight, _: &[Bystander], thinking: Thinking) -> Buttons {
        self.collect_answers(sight.ticks);
        if !self.bot.needs_thought(sight) {
            self.due = None;
        } else if thinking == Thinking::Inline || self.bot.is_brief() {
            self.spent += processor_time(|| self.bot.think(sight));
        } else {
            self.decide(sight);
        }
        let buttons = self.bot.buttons(sight);
        if thinking == Thinking::Background && self.due.is_none() {
            self.think_ahead(sight);
        }
        buttons
    }

    fn wait(&mut self, sight: &Sight, thinking: Thinking) {
        self.collect_answers(sight.ticks);
        if thinking == Thinking::Background {
            self.think_ahead(sight);
        }
    }

    fn take_time(&mut self) -> Duration {
        std::mem::take(&mut self.spent)
    }

    fn forfeit(&self) -> Option<String> {
        None
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Search<B> {
    bot: B,
    sight: Sight,
    effort: Effort,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Answer<B> {
    twin: B,
    effort: Effort,
    spent: Duration,
    is_last: bool,
}

impl<B: Anytime> Errand for Search<B> {
    type Output = Answer<B>;

    fn run(self, send: &mut dyn FnMut(Answer<B>) -> bool) {
        let first_look = Some(self.effort.halved(FIRST_LOOK)).filter(|&effort| effort != Effort::LEAST);
        _ = first_look.into_iter().chain([self.effort]).all(|effort| {
            let mut twin = self.bot.twin(effort);
            let spent = processor_time(|| twin.decide(&self.sight));
            send(Answer { twin, effort, spent, is_last: effort == self.effort })
        });
    }
}

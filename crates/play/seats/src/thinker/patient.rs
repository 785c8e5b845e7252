//! Any bot: it is away while it searches, and its board waits for as long as that takes.

use std::time::Duration;

use chainfall_bot::{Bot, Bystander, Sight};
use chainfall_platform::{
    clock::processor_time,
    work::{Errand, Job},
};
use chainfall_rules::Buttons;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{JOB_NAME, Thinker};
use crate::Thinking;

/// A bot that is back from a search, and the time that this took.
type Thought<B> = (Box<B>, Duration);
type StartSearch<B> = fn(Box<B>, Sight) -> Job<Thought<B>>;

pub(crate) struct Patient<B: ?Sized> {
    /// Away while a search has it.
    bot: Option<Box<B>>,
    search: Option<Job<Thought<B>>>,
    start_search: StartSearch<B>,
    spent: Duration,
}

impl Patient<dyn Bot> {
    pub(crate) fn new(bot: Box<dyn Bot>) -> Self {
        Self::starting(bot, |bot, sight| Job::start(JOB_NAME, move || think(bot, &sight)))
    }
}

impl<B: Bot + Serialize + DeserializeOwned + 'static> Patient<B> {
    pub(crate) fn portable(bot: B) -> Self {
        Self::starting(Box::new(bot), |bot, sight| Job::of(JOB_NAME, Search { bot, sight }))
    }
}

impl<B: ?Sized> Patient<B> {
    fn starting(bot: Box<B>, start_search: StartSearch<B>) -> Self {
        Self { bot: Some(bot), search: None, start_search, spent: Duration::ZERO }
    }

    fn take_back(&mut self, (bot, spent): Thought<B>) {
        self.bot = Some(bot);
        self.spent += spent;
    }
}

impl<B: Bot + ?Sized + 'static> Thinker for Patient<B> {
    fn buttons(&mut self, sight: &Sight, others: &[Bystander], thinking: Thinking) -> Buttons {
        if let Some(Ok(done)) = Job::finish(&mut self.search) {
            self.take_back(done);
        }
        if let Some(bot) = self.bot.as_mut().filter(|_| !others.is_empty()) {
            bot.glance(others);
        }
        if let Some(bot) = self.bot.take_if(|bot| bot.needs_thought(sight)) {
            match thinking {
                Thinking::Background => self.search = Some((self.start_search)(bot, sight.clone())),
                Thinking::Inline => self.take_back(think(bot, sight)),
            }
        }
        self.bot.as_mut().map_or(Buttons::NONE, |bot| bot.buttons(sight))
    }

    fn take_time(&mut self) -> Duration {
        std::mem::take(&mut self.spent)
    }

    fn forfeit(&self) -> Option<String> {
        match (&self.bot, &self.search) {
            (Some(bot), _) => bot.forfeit(),
            (None, Some(_)) => None,
            (None, None) => Some("its search stopped with no answer".into()),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Search<B> {
    bot: Box<B>,
    sight: Sight,
}

impl<B: Bot + Serialize + DeserializeOwned + 'static> Errand for Search<B> {
    type Output = Thought<B>;

    fn run(self, send: &mut dyn FnMut(Thought<B>) -> bool) {
        send(think(self.bot, &self.sight));
    }
}

fn think<B: Bot + ?Sized>(mut bot: Box<B>, sight: &Sight) -> Thought<B> {
    let spent = processor_time(|| bot.think(sight)) + bot.take_outside_time();
    (bot, spent)
}

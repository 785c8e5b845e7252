use std::time::Duration;

use bevy_ecs::prelude::*;
use chainfall_bot::{Bot, Sight};
use chainfall_driver::{Game, Player};
use chainfall_platform::{
    clock::processor_time,
    work::{Errand, Job},
};
use chainfall_rules::Buttons;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    metronome::Metronome,
    sight::{bystanders, sight},
};

const JOB_NAME: &str = "cpu";

/// Where a bot searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Thinking {
    /// On another thread, while ticks go on, so that no frame waits.
    #[default]
    Background,
    /// Between two ticks, so that a game repeats exactly.
    Inline,
}

/// While this exists, every bot searches [inline](Thinking::Inline), so that ticks can run far faster than
/// real time and the bots play no worse.
#[derive(Resource, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Hurried;

/// Seats a [`Bot`]: shows it the game, runs its searches and passes on its buttons.
pub struct BotPlayer(Box<dyn Player>);

impl BotPlayer {
    /// A bot at its own pace, or held to `pieces_per_second`. In a browser its searches hold up the page.
    pub fn new(bot: Box<dyn Bot>, thinking: Thinking, pieces_per_second: Option<f64>) -> Self {
        let start = |bot, sight| Job::start(JOB_NAME, move || think(bot, &sight));
        Self(Box::new(Seated::new(bot, start, thinking, pieces_per_second)))
    }

    /// As [`new`](Self::new), for a bot that a browser can send to a web worker.
    pub(crate) fn portable<B: Bot + Serialize + DeserializeOwned + 'static>(
        bot: B,
        thinking: Thinking,
        pieces_per_second: Option<f64>,
    ) -> Self {
        let start = |bot, sight| Job::of(JOB_NAME, Search { bot, sight });
        Self(Box::new(Seated::new(Box::new(bot), start, thinking, pieces_per_second)))
    }
}

impl Player for BotPlayer {
    fn buttons(&mut self, world: &mut World, seat: usize) -> Buttons {
        self.0.buttons(world, seat)
    }

    fn forfeit(&self) -> Option<String> {
        self.0.forfeit()
    }
}

/// A bot that is back from a search, and the time that this took.
type Thought<B> = (Box<B>, Duration);
type StartSearch<B> = fn(Box<B>, Sight) -> Job<Thought<B>>;

struct Seated<B: ?Sized> {
    /// Away while a search has it.
    bot: Option<Box<B>>,
    search: Option<Job<Thought<B>>>,
    start_search: StartSearch<B>,
    thinking: Thinking,
    metronome: Option<Metronome>,
}

impl<B: ?Sized> Seated<B> {
    fn new(
        bot: Box<B>,
        start_search: StartSearch<B>,
        thinking: Thinking,
        pieces_per_second: Option<f64>,
    ) -> Self {
        let metronome = pieces_per_second.map(Metronome::new);
        Self { bot: Some(bot), search: None, start_search, thinking, metronome }
    }

    fn take_back(&mut self, (bot, spent): Thought<B>, world: &mut World, seat: usize) {
        self.bot = Some(bot);
        if let Some(mut game) = world.get_resource_mut::<Game>()
            && let Some(seat) = game.seats.get_mut(seat)
        {
            seat.think_time += spent;
        }
    }
}

impl<B: Bot + ?Sized + 'static> Player for Seated<B> {
    fn buttons(&mut self, world: &mut World, seat: usize) -> Buttons {
        if let Some(Ok(done)) = Job::finish(&mut self.search) {
            self.take_back(done, world, seat);
        }
        let Some(sight) = sight(world, seat) else { return Buttons::NONE };
        if self.metronome.as_mut().is_some_and(|metronome| !metronome.allows(&sight)) {
            return Buttons::NONE;
        }
        let others = bystanders(world, seat);
        if let Some(bot) = self.bot.as_mut().filter(|_| !others.is_empty()) {
            bot.glance(&others);
        }
        if let Some(bot) = self.bot.take_if(|bot| bot.needs_thought(&sight)) {
            if self.thinking == Thinking::Background && !world.contains_resource::<Hurried>() {
                self.search = Some((self.start_search)(bot, sight));
                return Buttons::NONE;
            }
            self.take_back(think(bot, &sight), world, seat);
        }
        let buttons = self.bot.as_mut().map_or(Buttons::NONE, |bot| bot.buttons(&sight));
        self.metronome.as_ref().map_or(buttons, |metronome| metronome.hold_back(buttons))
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

use std::time::Duration;

use bevy_ecs::prelude::*;
use chainfall_bot::{Bot, Sight};
use chainfall_driver::{Game, Player};
use chainfall_platform::{clock::processor_time, work::Job};
use chainfall_rules::Buttons;

use crate::{
    metronome::Metronome,
    sight::{bystanders, sight},
};

/// Where a bot searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Thinking {
    /// On another thread, while ticks go on, so that no frame waits.
    #[default]
    Background,
    /// Between two ticks, so that a game repeats exactly.
    Inline,
}

/// Seats a [`Bot`]: shows it the game, runs its searches and passes on its buttons.
pub struct BotPlayer {
    /// Away while a search has it.
    bot: Option<Box<dyn Bot>>,
    search: Option<Job<(Box<dyn Bot>, Duration)>>,
    thinking: Thinking,
    metronome: Option<Metronome>,
}

impl BotPlayer {
    /// A bot at its own pace, or held to `pieces_per_second`.
    pub fn new(bot: Box<dyn Bot>, thinking: Thinking, pieces_per_second: Option<f64>) -> Self {
        Self { bot: Some(bot), search: None, thinking, metronome: pieces_per_second.map(Metronome::new) }
    }

    fn take_back(&mut self, (bot, spent): (Box<dyn Bot>, Duration), world: &mut World, seat: usize) {
        self.bot = Some(bot);
        if let Some(mut game) = world.get_resource_mut::<Game>()
            && let Some(seat) = game.seats.get_mut(seat)
        {
            seat.think_time += spent;
        }
    }
}

impl Player for BotPlayer {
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
            if self.thinking == Thinking::Background {
                self.search = Some(Job::start("cpu", move || think(bot, &sight)));
                return Buttons::NONE;
            }
            self.take_back(think(bot, &sight), world, seat);
        }
        self.bot.as_mut().map_or(Buttons::NONE, |bot| bot.buttons(&sight))
    }

    fn forfeit(&self) -> Option<String> {
        match (&self.bot, &self.search) {
            (Some(bot), _) => bot.forfeit(),
            (None, Some(_)) => None,
            (None, None) => Some("its search stopped with no answer".into()),
        }
    }
}

fn think(mut bot: Box<dyn Bot>, sight: &Sight) -> (Box<dyn Bot>, Duration) {
    let spent = processor_time(|| bot.think(sight)) + bot.take_outside_time();
    (bot, spent)
}

use bevy_ecs::prelude::*;
use chainfall_bot::{Bot, anytime::Anytime};
use chainfall_driver::{Game, Player};
use chainfall_rules::Buttons;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    metronome::Metronome,
    sight::{bystanders, sight},
    thinker::{Patient, Punctual, Thinker},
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

/// While this exists, every bot searches [inline](Thinking::Inline), so that ticks can run far faster than
/// real time and the bots play no worse.
#[derive(Resource, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Hurried;

/// Seats a [`Bot`]: shows it the game, runs its searches and passes on its buttons.
pub struct BotPlayer {
    thinker: Box<dyn Thinker>,
    thinking: Thinking,
    metronome: Option<Metronome>,
}

impl BotPlayer {
    /// A bot at its own pace, or held to `pieces_per_second`. In a browser its searches hold up the page.
    pub fn new(bot: Box<dyn Bot>, thinking: Thinking, pieces_per_second: Option<f64>) -> Self {
        Self::of(Patient::new(bot), thinking, pieces_per_second)
    }

    /// As [`new`](Self::new), for a bot that a browser can send to a web worker.
    pub(crate) fn portable<B: Bot + Serialize + DeserializeOwned + 'static>(
        bot: B,
        thinking: Thinking,
        pieces_per_second: Option<f64>,
    ) -> Self {
        Self::of(Patient::portable(bot), thinking, pieces_per_second)
    }

    /// As [`portable`](Self::portable), for a bot that can move on time however slow its searches are.
    pub(crate) fn punctual(bot: impl Anytime, thinking: Thinking, pieces_per_second: Option<f64>) -> Self {
        Self::of(Punctual::new(bot), thinking, pieces_per_second)
    }

    pub(crate) fn of(
        thinker: impl Thinker + 'static,
        thinking: Thinking,
        pieces_per_second: Option<f64>,
    ) -> Self {
        Self { thinker: Box::new(thinker), thinking, metronome: pieces_per_second.map(Metronome::new) }
    }
}

impl Player for BotPlayer {
    fn buttons(&mut self, world: &mut World, seat: usize) -> Buttons {
        let Some(sight) = sight(world, seat) else { return Buttons::NONE };
        let thinking = if world.contains_resource::<Hurried>() { Thinking::Inline } else { self.thinking };
        let buttons = if self.metronome.as_mut().is_none_or(|metronome| metronome.allows(&sight)) {
            self.thinker.buttons(&sight, &bystanders(world, seat), thinking)
        } else {
            self.thinker.wait(&sight, thinking);
            Buttons::NONE
        };
        let spent = self.thinker.take_time();
        if !spent.is_zero()
            && let Some(mut game) = world.get_resource_mut::<Game>()
            && let Some(seat) = game.seats.get_mut(seat)
        {
            seat.think_time += spent;
        }
        self.metronome.as_ref().map_or(buttons, |metronome| metronome.hold_back(buttons))
    }

    fn forfeit(&self) -> Option<String> {
        self.thinker.forfeit()
    }
}

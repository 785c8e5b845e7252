use std::time::Duration;

use bevy_ecs::prelude::*;
use chainfall_bot::{Bot, Level, Temper, mino::MinoBot, puyo::PuyoBot};
use chainfall_core::MatchSetup;
use chainfall_driver::{Holder, PersonPlayer, Player};
use chainfall_rules::{Buttons, Style};
use serde::{Serialize, de::DeserializeOwned};

use crate::{BotPlayer, Cpus, Occupant, SeatSpec, Thinking, both_boards::BothBoards, outside};

/// How the bots of a game are run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Seating {
    /// Where they search.
    pub thinking: Thinking,
    /// One pace for all of them, in place of each level's own.
    pub pieces_per_second: Option<f64>,
    /// How long an outside bot may think for each move.
    pub program_time: Duration,
}

impl Default for Seating {
    fn default() -> Self {
        Self {
            thinking: Thinking::default(),
            pieces_per_second: None,
            program_time: Duration::from_millis(12),
        }
    }
}

impl Seating {
    /// Who holds this seat, and the player that supplies its buttons. `person` is the
    /// [place](chainfall_driver::Person::at) of whoever takes it if it is a person's.
    pub fn seat(&self, spec: &SeatSpec, person: usize, setup: &MatchSetup) -> (Holder, Box<dyn Player>) {
        let (holder, player) = self.seat_at_one_board(spec, person, setup);
        let is_cpu = matches!(spec.occupant, Occupant::Cpu(_) | Occupant::NamedCpu(_));
        if is_cpu && setup.seats.iter().any(|seat| seat.second_style.is_some()) {
            return (holder, Box::new(BothBoards::new(*self, spec.occupant.clone(), setup.clone())));
        }
        (holder, player)
    }

    /// As [`seat`](Self::seat), after `twins` earlier seats that may be just like it. With one seed, like CPUs
    /// would mirror each other into a draw.
    pub fn seat_after(
        &self,
        twins: usize,
        spec: &SeatSpec,
        person: usize,
        setup: &MatchSetup,
    ) -> (Holder, Box<dyn Player>) {
        let mut as_told = setup.clone();
        as_told.seed ^= (twins as u64) << 48;
        self.seat(spec, person, &as_told)
    }

    pub(crate) fn seat_at_one_board(
        &self,
        spec: &SeatSpec,
        person: usize,
        setup: &MatchSetup,
    ) -> (Holder, Box<dyn Player>) {
        let temper = |level| self.temper(level, setup);
        match &spec.occupant {
            Occupant::Person => (Holder::Person(person), Box::new(PersonPlayer(person))),
            Occupant::Cpu(level) => {
                (Holder::Cpu(level.number()), Box::new(self.run_built_in(spec.style, temper(*level))))
            }
            Occupant::NamedCpu(name) => {
                let player = NamedCpu {
                    name: name.clone(),
                    style: spec.style,
                    temper: temper(Level::MAX),
                    seating: *self,
                    found: None,
                };
                (Holder::NamedCpu(name.clone()), Box::new(player))
            }
            Occupant::Program(program) => {
                let (name, bot) = outside::start(program, self.program_time);
                (Holder::Named(name), Box::new(self.run(bot)))
            }
        }
    }

    fn temper(&self, level: Level, setup: &MatchSetup) -> Temper {
        let mut temper = Temper::new(level, setup.seed);
        temper.paced = self.pieces_per_second.is_some();
        temper.piece_limit = setup.piece_limit;
        temper
    }

    pub(crate) fn run(&self, bot: Box<dyn Bot>) -> BotPlayer {
        BotPlayer::new(bot, self.thinking, self.pieces_per_second)
    }

    pub(crate) fn run_built_in(&self, style: Style, temper: Temper) -> BotPlayer {
        match style {
            Style::Puyo => BotPlayer::punctual(PuyoBot::new(temper), self.thinking, self.pieces_per_second),
            Style::Mino => BotPlayer::punctual(MinoBot::new(temper), self.thinking, self.pieces_per_second),
        }
    }

    pub(crate) fn run_portable(&self, bot: impl Bot + Serialize + DeserializeOwned + 'static) -> BotPlayer {
        BotPlayer::portable(bot, self.thinking, self.pieces_per_second)
    }
}

/// A character or a mod's CPU. It is looked up in the first tick, when there is a world to look in.
struct NamedCpu {
    name: String,
    style: Style,
    temper: Temper,
    seating: Seating,
    found: Option<Result<BotPlayer, String>>,
}

impl Player for NamedCpu {
    fn buttons(&mut self, world: &mut World, seat: usize) -> Buttons {
        let found = self.found.get_or_insert_with(|| {
            Cpus::find(world, &self.name, self.style)
                .map(|info| info.make(self.style, self.temper, self.seating))
        });
        found.as_mut().map_or(Buttons::NONE, |player| player.buttons(world, seat))
    }

    fn forfeit(&self) -> Option<String> {
        match self.found.as_ref()? {
            Ok(player) => player.forfeit(),
            Err(missing) => Some(missing.clone()),
        }
    }
}

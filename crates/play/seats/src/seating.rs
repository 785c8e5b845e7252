use std::time::Duration;

use chainfall_bot::{Bot, Temper, mino::MinoBot, puyo::PuyoBot};
use chainfall_core::MatchSetup;
use chainfall_driver::{Holder, PersonPlayer, Player};
use chainfall_rules::Style;
use chainfall_tbp::OutsideBot;

use crate::{BotPlayer, Occupant, SeatSpec, Thinking};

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
    /// Who holds this seat, and the player that supplies its buttons. `person` is which of
    /// [`People`](chainfall_driver::People) takes it if it is a person's.
    pub fn seat(&self, spec: &SeatSpec, person: usize, setup: &MatchSetup) -> (Holder, Box<dyn Player>) {
        let (holder, bot): (_, Box<dyn Bot>) = match &spec.occupant {
            Occupant::Person => return (Holder::Person(person), Box::new(PersonPlayer(person))),
            Occupant::Cpu(level) => {
                let mut temper = Temper::new(*level, setup.seed);
                (temper.paced, temper.piece_limit) = (self.pieces_per_second.is_some(), setup.piece_limit);
                let bot: Box<dyn Bot> = match spec.style {
                    Style::Puyo => Box::new(PuyoBot::new(temper)),
                    Style::Mino => Box::new(MinoBot::new(temper)),
                };
                (Holder::Cpu(level.number()), bot)
            }
            Occupant::Program(program) => (
                Holder::Named(OutsideBot::name_of(program)),
                Box::new(OutsideBot::new(program, self.program_time)),
            ),
        };
        (holder, Box::new(BotPlayer::new(bot, self.thinking, self.pieces_per_second)))
    }
}

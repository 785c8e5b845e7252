//! The rows that say who plays a seat.

use chainfall_bot::Level;
use chainfall_seats::Occupant;
use chainfall_ui::{act, prelude::*};

use super::Rows;
use crate::{
    setup::choices::{BOT_PACES, Choices, SeatChoice, can_run_programs},
    words,
};

impl Rows<'_> {
    pub(super) fn occupant(&self, seat: usize) -> Item {
        let spec = &self.plan.game.seats[seat];
        let outside = match spec.occupant {
            Occupant::Program(_) => Some(spec.occupant.clone()),
            _ => can_run_programs(spec.style).then(|| Occupant::Program(String::new())),
        };
        let named = self.cpus.for_style(spec.style).map(|info| Occupant::NamedCpu(info.name.into()));
        let all =
            [Occupant::Person].into_iter().chain(Level::ALL.map(Occupant::Cpu)).chain(named).chain(outside);
        let options = all.map(|occupant| (occupant.clone(), words::occupant(&occupant, self.locale)));
        let choose = self.set_seat(seat, SeatChoice::seat);
        let level = self.choices.seat(self.plan.company, seat).cpu;
        let help = match &spec.occupant {
            Occupant::NamedCpu(name) => self.locale.about("cpu", name),
            Occupant::Program(_) => Phrase::new("menus-outside-bot-help"),
            _ => Phrase::new("menus-played-by-help").arg("level", level),
        };
        Item::choice(self.seat_label(seat, "menus-played-by"), options, spec.occupant.clone(), choose)
            .help(help)
    }

    pub(super) fn program(&self, seat: usize) -> Option<Item> {
        matches!(self.plan.game.seats[seat].occupant, Occupant::Program(_)).then(|| {
            let typed = &self.choices.seat(self.plan.company, seat).program;
            let is_wrong = !typed.is_empty() && self.missing_programs[seat];
            let edit = self.set_seat(seat, |seat, text| seat.program = text);
            Item::field(self.seat_label(seat, "menus-program"), typed, edit)
                .value("menus-program-blank")
                .help(if is_wrong { "menus-program-missing" } else { "menus-program-help" })
        })
    }

    pub(super) fn bot_pace(&self) -> Option<Item> {
        self.plan.game.seating.pieces_per_second?;
        let pace = self.choices.bot_pieces_per_minute;
        let choose = act::edit(|choices: &mut Choices, pace| choices.bot_pieces_per_minute = pace);
        Some(Item::slider("menus-bot-pace", pace, BOT_PACES, 10, choose).help("menus-bot-pace-help"))
    }
}

//! The rows that say who plays a seat.

use std::collections::BTreeSet;

use bevy::prelude::*;
use chainfall_bot::Level;
use chainfall_seats::Occupant;
use chainfall_ui::{act, prelude::*};

use super::Rows;
use crate::{
    setup::{
        choices::{BOT_PACES, Choices, Company, can_run_programs, named_cpus},
        party::Party,
        plan::has_program,
    },
    words,
};

/// In pieces a minute.
const CPU_PACES: [u32; 12] = [30, 45, 60, 75, 90, 105, 120, 135, 150, 180, 210, 240];

impl Rows<'_> {
    /// `None` for a seat that the mode does not have.
    pub(super) fn occupant(&self, seat: usize) -> Option<Item> {
        if seat >= *self.plan.seat_counts.end() {
            return None;
        }
        if let Some(guest) = self.offer.party.guests[seat] {
            let leave = act::run(move |mut party: ResMut<Party>| party.leave(guest.pad));
            return Some(Item::button("menus-leave-seat", leave).help("menus-leave-seat-help"));
        }
        let current = self.plan.game.seats.get(seat).map(|spec| spec.occupant.clone());
        let name = |occupant: &Option<Occupant>| {
            occupant.as_ref().map_or("menus-empty".into(), |occupant| words::occupant(occupant, self.locale))
        };
        let options = self.occupants(seat).into_iter().map(|occupant| (occupant.clone(), name(&occupant)));
        let choose = act::edit(move |choices: &mut Choices, occupant: Option<Occupant>| match occupant {
            Some(occupant) => {
                choices.seats = choices.seats.max(seat + 1);
                choices.seat_mut(Company::Versus, seat).seat(occupant);
            }
            None => choices.seats = seat,
        });
        let help = match &current {
            None => Phrase::new("menus-empty-help"),
            Some(Occupant::NamedCpu(name)) => self.locale.about("cpu", name),
            Some(Occupant::Program(_)) => Phrase::new("menus-outside-bot-help"),
            _ => {
                Phrase::new("menus-played-by-help").arg("level", self.choices.seat(Company::Versus, seat).cpu)
            }
        };
        Some(Item::choice(Phrase::literal(""), options, current, choose).help(help))
    }

    /// `None` empties the seat. Only the last can be emptied, so that each card keeps its number in the game.
    fn occupants(&self, seat: usize) -> Vec<Option<Occupant>> {
        let (plan, choice) = (self.plan, self.choices.seat(Company::Versus, seat));
        let styles = plan.styles_of(choice.style_among(&plan.styles));
        let can_be_empty = seat >= *plan.seat_counts.start() && seat + 1 >= plan.game.seats.len();
        let named = named_cpus(&styles, &self.offer.cpus).map(|name| Occupant::NamedCpu(name.into()));
        let outside = can_run_programs(&styles).then(|| Occupant::Program(choice.program.trim().into()));
        let bots = Level::ALL.map(Occupant::Cpu).into_iter().chain(named).chain(outside);
        [Some(Occupant::Person)]
            .into_iter()
            .chain(can_be_empty.then_some(None))
            .chain(bots.map(Some))
            .collect()
    }

    pub(super) fn program(&self, seat: usize) -> Option<Item> {
        matches!(self.plan.game.seats[seat].occupant, Occupant::Program(_)).then(|| {
            let typed = &self.choices.seat(self.plan.company, seat).program;
            let is_wrong = !typed.is_empty() && self.missing_programs[seat];
            let edit = self.set_seat(seat, |seat, text| seat.program = text);
            Item::field(Phrase::literal(""), typed, edit).value("menus-program-blank").help(if is_wrong {
                "menus-program-missing"
            } else {
                "menus-program-help"
            })
        })
    }

    pub(super) fn bot_pace(&self) -> Option<Item> {
        if !has_program(&self.plan.game.seats) {
            return self.cpu_pace();
        }
        let pace = self.choices.bot_pieces_per_minute;
        let choose = act::edit(|choices: &mut Choices, pace| choices.bot_pieces_per_minute = pace);
        Some(Item::slider("menus-bot-pace", pace, BOT_PACES, 10, choose).help("menus-bot-pace-help"))
    }

    /// Shown with no CPU too, so that the rows stay put as the seats change.
    fn cpu_pace(&self) -> Option<Item> {
        let (current, seats) = (self.choices.cpu_pieces_per_minute, &self.plan.game.seats);
        let paces: BTreeSet<_> = CPU_PACES.into_iter().chain(current).collect();
        let name = |pace| {
            Phrase::new("menus-pieces-a-second").arg("pieces", format!("{:.2}", f64::from(pace) / 60.0))
        };
        let options = [(None, "menus-own-pace".into())]
            .into_iter()
            .chain(paces.into_iter().map(|pace| (Some(pace), name(pace))));
        let choose = act::edit(|choices: &mut Choices, pace| choices.cpu_pieces_per_minute = pace);
        let item = Item::choice("menus-cpu-pace", options, current, choose)
            .enabled(seats.iter().any(|seat| seat.occupant != Occupant::Person))
            .help("menus-cpu-pace-help");
        (self.plan.company == Company::Versus).then_some(item)
    }
}

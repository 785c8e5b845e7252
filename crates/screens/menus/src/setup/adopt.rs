//! Taking a game that the command line began over to the Versus screen.

use bevy::prelude::*;
use chainfall_cast::Cast;
use chainfall_driver::{Role, close_game};
use chainfall_seats::{Cpus, LocalGame, Occupant};
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{
    choices::{BOT_PACES, Choices, Company, FIRST_TO},
    plan::has_program,
};
use crate::play::{Again, NextGame};

pub(super) fn plugin(app: &mut App) {
    app.add_entry_system(Place::Pause, 95, change_set_up).add_entry_system(Place::Results, 95, change_set_up);
}

/// A game from the menus needs no such item: quitting it leads back to the screen that set it up.
fn change_set_up(next: NextGame, screens: Res<Screens>) -> Option<Item> {
    let is_from_menus = screens.contains(Screen::Title);
    let Again(game) = next.get().filter(|next| next.0.seats.len() > 1 && !is_from_menus)?;
    let change = move |world: &World, mut commands: Commands| {
        let mut choices = world.resource::<Choices>().clone();
        choices.adopt(&game, world);
        commands.insert_resource(choices);
        commands.queue(close_game);
        commands.queue(Go::out_of(Screen::Game));
        commands.queue(Go::to(Screen::Title));
        commands.queue(Go::to(Screen::Versus));
    };
    Some(Item::button("menus-change-setup", act::run(change)))
}

impl Choices {
    /// The rule set, `--set` and `--mod` hold for the whole launch, and so need no copying.
    fn adopt(&mut self, game: &LocalGame, world: &World) {
        let boards = &game.request.seats;
        let mut teams: Vec<_> = boards.iter().filter_map(|board| board.team).collect();
        teams.sort_unstable();
        teams.dedup();
        self.versus_mode.clone_from(&game.request.mode);
        (self.seats, self.teams) = (boards.len(), (1..boards.len()).contains(&teams.len()));
        self.first_to = game.first_to.clamp(*FIRST_TO.start(), *FIRST_TO.end());
        (self.margin_seconds, self.targeting) = (None, None);
        let pace = game.seating.pieces_per_second.map(|pace| (pace * 60.0) as u32);
        if has_program(&game.seats) {
            let pace = pace.unwrap_or(self.bot_pieces_per_minute);
            self.bot_pieces_per_minute = pace.clamp(*BOT_PACES.start(), *BOT_PACES.end());
        } else {
            self.cpu_pieces_per_minute = pace.map(|pace| pace.clamp(*BOT_PACES.start(), *BOT_PACES.end()));
        }
        for (seat, (spec, board)) in game.seats.iter().zip(boards).enumerate() {
            let choice = self.seat_mut(Company::Versus, seat);
            choice.seat(spec.occupant.clone());
            choice.character = None;
            if let Occupant::NamedCpu(name) = &spec.occupant
                && let name = Role::of(name).name
                && world.get_resource::<Cast>().is_some_and(|cast| cast.named(name).is_some())
                && let Some(dial) = Cpus::dial_of(world, spec)
            {
                (choice.character, choice.cpu) =
                    (Some(name.into()), ((dial.hundredths() + 50) / 100).clamp(1, 5) as u8);
            }
            (choice.style, choice.rate, choice.options) = (spec.style, board.rate, board.options.clone());
            choice.team = (1..).zip(&teams).find(|(_, team)| board.team == Some(**team)).map(|(nth, _)| nth);
            if let Occupant::Program(program) = &spec.occupant {
                choice.program.clone_from(program);
            }
        }
    }
}

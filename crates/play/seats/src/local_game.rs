use bevy_ecs::prelude::*;
use chainfall_core::{Catalog, MatchRequest, MatchSetup, SeatSetup, SetupError};
use chainfall_driver::{Game, GameKind, LocalDriver, Person, begin_game};

use crate::cpus::Named;
use crate::{Cpus, Occupant, SeatSpec, Seating};

/// A match between people and bots on this machine.
///
/// It stays as a resource once begun, so a retry or the next round is the same match begun again.
#[derive(Resource, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LocalGame {
    /// The mode, rules and seats. People's handling is filled in from their settings.
    pub request: MatchRequest,
    /// Who plays each seat.
    pub seats: Vec<SeatSpec>,
    /// How the bots are run.
    pub seating: Seating,
    /// The wins that take the match.
    pub first_to: u32,
    /// Each seat's wins before the round to be begun; empty for none.
    pub earlier_wins: Vec<u32>,
}

impl LocalGame {
    /// A single round. The request's seats are replaced by plain ones of these styles.
    pub fn new(mut request: MatchRequest, seats: Vec<SeatSpec>) -> Self {
        request.seats = seats.iter().map(|seat| SeatSetup::new(seat.style)).collect();
        Self { request, seats, seating: Seating::default(), first_to: 1, earlier_wins: Vec::new() }
    }

    /// The set-up of a round, if this build can play it.
    pub fn prepare(&self, world: &World) -> Result<MatchSetup, SetupError> {
        let (catalog, mut request) = (world.resource::<Catalog>(), self.request.clone());
        let mods = catalog.mods_for(&request)?;
        for (spec, seat) in self.seats.iter().zip(&mut request.seats) {
            if let Occupant::NamedCpu(name) = &spec.occupant
                && let Ok(Named::Persona(persona, _)) = Cpus::find(world, name, spec.style)
            {
                persona.choose_options(seat, &mods);
            }
        }
        let setup = catalog.prepare(&request)?;
        for ((number, spec), seat) in (1..).zip(&self.seats).zip(&setup.seats) {
            seat.styles()
                .try_for_each(|style| Cpus::check(world, &SeatSpec { style, ..spec.clone() }))
                .map_err(|problem| SetupError::Seat { number, problem })?;
        }
        Ok(setup)
    }

    /// Starts a round. On an error, whatever game there was goes on.
    pub fn begin(&self, world: &mut World) -> Result<(), SetupError> {
        self.begin_with(world, |world| world.insert_resource(self.clone()))
    }

    /// As [`begin`](Self::begin), but it does not stay as a resource, so the menus offer no retry of their own.
    pub fn begin_once(&self, world: &mut World) -> Result<(), SetupError> {
        self.begin_with(world, |world| _ = world.remove_resource::<Self>())
    }

    fn begin_with(&self, world: &mut World, leave_recipe: impl FnOnce(&mut World)) -> Result<(), SetupError> {
        let mut setup = self.prepare(world)?;
        let (mut holders, mut players, mut people) = (Vec::new(), Vec::new(), 0);
        for (seat, spec) in self.seats.iter().enumerate().take(setup.seats.len()) {
            let player_of = |seat: usize| (&self.seats[seat].occupant, setup.seats[seat].style);
            let twins = (0..seat).filter(|&other| player_of(other) == player_of(seat)).count();
            let (holder, player) = self.seating.seat_after(twins, spec, people, &setup);
            holders.push(holder);
            players.push(player);
            if spec.occupant == Occupant::Person {
                let person = Person::at(world, people);
                setup.seats[seat]
                    .set_handling(|style| person.map(|person| person.handling(style)).unwrap_or_default());
                people += 1;
            }
        }
        let mut game = Game::new(GameKind::Local, holders);
        game.first_to = self.first_to;
        for (seat, &wins) in game.seats.iter_mut().zip(&self.earlier_wins) {
            seat.earlier_wins = wins;
        }
        // After the old game has closed, so that its observers still find their own match.
        chainfall_driver::close_game(world);
        leave_recipe(world);
        begin_game(world, setup, game, LocalDriver(players));
        Ok(())
    }

    /// What follows `game`: the next round of its match, or a rematch once that is decided.
    #[must_use]
    pub fn after(&self, game: &Game) -> Self {
        let wins = (0..game.seats.len()).map(|seat| game.wins(seat));
        Self {
            earlier_wins: if game.match_winner().is_some() { Vec::new() } else { wins.collect() },
            ..self.clone()
        }
    }
}

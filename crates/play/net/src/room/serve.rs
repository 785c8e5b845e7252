//! Where the room meets the world.

use bevy_ecs::prelude::*;
use chainfall_core::{Catalog, Outcome};
use chainfall_driver::{Driver, Game, GameKind, Holder, People, begin_game, close_game, run_driver};
use chainfall_rules::Style;
use chainfall_seats::{Occupant, SeatSpec, Thinking};

use super::Room;
use crate::{
    Verdict,
    round::{Departure, Duel, DuelPlan, OnlineRound, Watch},
};

/// Gives the [`Room`], if there is one, a turn: reads what has arrived, begins a round if it is time,
/// and sends what is due. [`NetPlugin`](crate::NetPlugin) calls it every frame.
pub fn serve_room(world: &mut World) {
    let game_is_online = world.get_resource::<Game>().is_some_and(|game| game.kind == GameKind::Online);
    if !game_is_online && world.get_resource::<Room>().is_some_and(Room::is_playing) {
        // Something else has closed the game, so there is nobody left to play it.
        world.remove_resource::<Room>();
    }
    let begins = world.try_resource_scope(|world, mut room: Mut<Room>| {
        let entrant = &mut room.presence.local.entrant;
        if entrant.occupant == Occupant::Person {
            let (person, profile) = (&world.resource::<People>().0[0], &mut entrant.profile);
            let other = if profile.style == Style::Puyo { Style::Mino } else { Style::Puyo };
            (profile.handling, profile.other_handling) =
                (person.handling(profile.style), person.handling(other));
        }
        room.presence.receive();
        room.presence.review(world.resource::<Catalog>())
    });
    if begins == Some(true) {
        begin_round(world);
    }
    if let Some(mut room) = world.get_resource_mut::<Room>() {
        room.presence.send();
    }
}

/// Leaves the room, if there is one, and closes its game. A round for two is forfeited first, so that
/// it has a result here too.
pub fn leave_room(world: &mut World) {
    let Some(mut room) = world.get_resource_mut::<Room>() else { return };
    room.presence.local.cut_off(Departure::WeLeft);
    if world.get_resource::<Game>().is_some_and(|game| game.kind == GameKind::Online) {
        run_driver(world);
        close_game(world);
    }
    world.remove_resource::<Room>();
}

fn begin_round(world: &mut World) -> Option<()> {
    let mut room = world.resource_mut::<Room>();
    room.presence.local.round = None;
    let (state, entrant) = (room.presence.state()?, room.entrant());
    let (round, lockstep) = (state.round, state.lockstep && room.presence.local.headless);
    let setup = room.presence.local.agreement.as_ref()?.setup.clone().ok()?;

    let players = &state.lobby.players;
    let mut game = Game::new(
        GameKind::Online,
        players.iter().map(|player| Holder::Named(player.profile.name.to_string())),
    );
    game.first_to = state.lobby.first_to;
    game.seats.iter_mut().zip(players).for_each(|(seat, player)| seat.earlier_wins = player.wins);

    let plan = room.seat().map(|seat| {
        let mut seating = entrant.seating;
        if lockstep {
            seating.thinking = Thinking::Inline;
        }
        let spec = SeatSpec { style: setup.seats[seat].style, occupant: entrant.occupant.clone() };
        // Among more than two, or between strangers, any of one style may be alike.
        let may_be_alike = setup.seats.len() > 2 || room.is_rated();
        let alike = setup.seats[..seat].iter().filter(|other| other.style == spec.style && may_be_alike);
        let (holder, player) = seating.seat_after(alike.count(), &spec, 0, &setup);
        game.seats[seat].holder = holder;
        game.seats[seat].name = Some(entrant.profile.name.to_string());
        // A bot steers by what it sees, and would overshoot.
        let input_delay = if spec.occupant == Occupant::Person { entrant.input_delay } else { 0 };
        DuelPlan {
            round,
            seat,
            seats: setup.seats.len(),
            player,
            input_delay,
            lockstep,
            is_rated: room.is_rated(),
            tempo: room.presence.local.tempo,
        }
    });
    begin_game(world, setup, game, OnlineDriver(None));

    let now = world.get_resource::<Room>()?.presence.local.now();
    let round = match plan {
        Some(plan) => OnlineRound::Duel(Box::new(Duel::new(world, plan, now))),
        None => OnlineRound::Watch(Watch::new(round)),
    };
    world.resource_mut::<Room>().presence.local.round = Some(round);
    Some(())
}

/// Lets the room's round have the clock. The other players cannot be paused, so the pace is ignored.
struct OnlineDriver(Option<Outcome>);

impl Driver for OnlineDriver {
    fn drive(&mut self, world: &mut World, _ticks_due: u32) {
        world.try_resource_scope(|world, mut room: Mut<Room>| {
            room.presence.receive();
            let now = room.presence.local.now();
            if let Some(round) = &mut room.presence.local.round {
                round.tick(world, now);
            }
            room.presence.send();
            if let Some(&Verdict::Decided(outcome)) = room.verdict() {
                self.0 = Some(outcome);
            }
        });
    }

    fn outcome(&self, _world: &World) -> Option<Outcome> {
        self.0
    }
}

//! The board on which the handling is tried. It starts at once, begins again when it fills, and is not recorded.

use bevy::prelude::*;
use chainfall_controls::{ControlMessage, TryHandling};
use chainfall_core::{Catalog, MatchRequest, MatchSetup, Outcome, Round, SeatSetup, start_round};
use chainfall_driver::{
    Driver, Game, GameKind, Holder, PersonPlayer, Player, advance, begin_game, close_game,
};
use chainfall_ui::{Screen, prelude::*};

use crate::setup::ChosenRules;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Trial, Menu::blank)
        .add_observer(begin)
        .add_systems(Update, leave.after(MenuSystems));
}

fn begin(
    asked: On<TryHandling>,
    mut commands: Commands,
    (catalog, rules): (Res<Catalog>, ChosenRules),
    mut toasts: MessageWriter<Toast>,
) {
    let (mut request, mut seat) = (MatchRequest::default(), SeatSetup::new(asked.style));
    seat.handling = asked.handling;
    (request.seats, request.rule_set) = (vec![seat], rules.get().map(|set| set.source.clone()));
    request.assignments.push("round.countdown_ticks=0".into());
    match catalog.prepare(&request) {
        Ok(setup) => commands.queue(|world: &mut World| {
            begin_game(world, setup, Game::new(GameKind::Trial, [Holder::Person(0)]), TrialDriver);
        }),
        Err(why) => _ = toasts.write(Toast(Phrase::literal(why))),
    }
}

fn leave(mut commands: Commands, mut controls: MessageReader<ControlMessage>, screens: Res<Screens>) {
    if controls.read().filter(|&&control| control == ControlMessage::Pause).count() > 0
        && screens.is_on(Screen::Trial)
    {
        commands.queue(close_game);
    }
}

struct TrialDriver;

impl Driver for TrialDriver {
    fn drive(&mut self, world: &mut World, ticks_due: u32) {
        for _ in 0..ticks_due {
            let buttons = PersonPlayer(0).buttons(world, 0);
            advance(world, &[buttons]);
            if world.resource::<Round>().is_over() {
                let setup = world.resource::<MatchSetup>().clone();
                start_round(world, setup);
            }
        }
    }

    fn outcome(&self, _: &World) -> Option<Outcome> {
        None
    }
}

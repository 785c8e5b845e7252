//! Beginning a local game, and beginning it again.

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::Clock;
use chainfall_driver::{Game, GameKind, GameStarted, RoundEnded, advance, close_game};
use chainfall_seats::LocalGame;
use chainfall_ui::{Go, Screen, prelude::*};

/// A command that begins a game and shows it, with the usual pause menu, retry, results and records.
/// Leaving it leads back to the screen that queued it. If it cannot be begun, a toast says why.
#[derive(Clone, Debug)]
pub struct StartGame(pub LocalGame);

impl Command for StartGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(error) = self.0.begin(world) {
            world.write_message(Toast(Phrase::literal(error)));
        }
    }
}

/// What is left of the countdown when a solo game is tried again: time to see the pieces, and no more.
const RETRY_COUNTDOWN_TICKS: u32 = 42;

/// A command that begins the next game in place of the present one.
#[derive(Clone)]
pub(crate) struct Again(pub LocalGame);

impl Command for Again {
    type Out = ();

    fn apply(self, world: &mut World) {
        let is_solo = self.0.seats.len() == 1;
        if self.0.prepare(world).is_ok()
            && let Some(mut game) = world.get_resource_mut::<Game>()
        {
            game.is_retried = game.kind == GameKind::Local && game.outcome.is_none();
        }
        StartGame(self.0).apply(world);
        // The rest is played unseen, so that rules, records and replays are those of any other game.
        let countdown = world.resource::<Clock>().countdown;
        if is_solo {
            (RETRY_COUNTDOWN_TICKS..countdown).for_each(|_| advance(world, &[]));
        }
    }
}

/// How to go on from the latest local game. One that was taken over from a replay has no such recipe.
#[derive(Resource, Default)]
struct Recipes {
    again: Option<LocalGame>,
    after: Option<LocalGame>,
}

/// What a retry begins: this round again, or once it is over, the next.
#[derive(SystemParam)]
pub(crate) struct NextGame<'w> {
    recipes: Res<'w, Recipes>,
    game: Option<Res<'w, Game>>,
}

impl NextGame<'_> {
    pub(crate) fn get(&self) -> Option<Again> {
        let in_mid_round = self.game.as_ref().is_some_and(|game| game.outcome.is_none());
        if in_mid_round { &self.recipes.again } else { &self.recipes.after }.clone().map(Again)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recipes>()
        .add_screen(Screen::Game, Menu::blank)
        .add_observer(note_start)
        .add_observer(note_end);
}

/// Ends the game and returns to the screen that began it.
pub(crate) fn leave(mut commands: Commands) {
    commands.queue(close_game);
    commands.queue(Go::out_of(Screen::Game));
}

fn note_start(
    _: On<GameStarted>,
    game: Res<Game>,
    recipe: Option<Res<LocalGame>>,
    mut recipes: ResMut<Recipes>,
) {
    if game.kind == GameKind::Local {
        let again = recipe.filter(|recipe| recipe.is_changed()).map(|recipe| recipe.clone());
        *recipes = Recipes { again, after: None };
    }
}

fn note_end(_: On<RoundEnded>, game: Res<Game>, mut recipes: ResMut<Recipes>) {
    if game.kind == GameKind::Local {
        recipes.after = recipes.again.as_ref().map(|recipe| recipe.after(&game));
    }
}

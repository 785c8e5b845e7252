//! Keeping the screens in step with the local game.

use bevy::prelude::*;
use chainfall_driver::{Game, GameKind, GameStarted, Pace, close_game};
use chainfall_seats::LocalGame;
use chainfall_ui::prelude::*;

use super::pause;
use crate::{results, title};

/// Blank, so that the boards show.
pub(super) const GAME: &str = "game";
/// Long enough to see the knockout.
const RESULTS_DELAY: f32 = 2.0;

/// Where the screens are matched to the game, before the menus run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlaySystems;

#[derive(Resource, Default)]
struct Followed {
    /// The local game that is running has been given its screen.
    on_screen: bool,
    /// How to begin it again. A game taken over from a replay has no such recipe.
    recipe: Option<LocalGame>,
    seconds_since_end: f32,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Followed>()
        .add_plugins(pause::plugin)
        .add_screen(GAME, Menu::blank)
        .add_observer(note_new_game)
        .configure_sets(Update, PlaySystems.before(MenuSystems))
        .add_systems(Update, (show_game, follow_outcome).chain().in_set(PlaySystems))
        .add_systems(Update, (pause::read_hotkeys, hold_game_while_paused).chain().after(MenuSystems));
}

/// Begins a round, or says why it cannot be: a rule file may have changed since it was chosen.
pub(crate) fn begin(world: &mut World, game: &LocalGame) {
    match game.begin(world) {
        Ok(()) => _ = world.run_system_cached(show_game),
        Err(error) => _ = world.write_message(Toast(Phrase::literal(error))),
    }
}

/// Ends the game and returns to the screen that began it.
pub(crate) fn leave(world: &mut World) {
    close_game(world);
    world.resource_mut::<Screens>().close(GAME);
    // In this frame rather than the next, whose keys would be lost.
    _ = world.run_system_cached(title::open_when_idle);
}

/// What a retry begins: this round again, or once it is over, the next.
pub(crate) fn next_game(world: &World) -> Option<LocalGame> {
    let game = world.get_resource::<Game>().filter(|game| game.kind == GameKind::Local)?;
    let recipe = world.resource::<Followed>().recipe.as_ref()?;
    Some(if game.outcome.is_some() { recipe.after(game) } else { recipe.clone() })
}

fn note_new_game(_: On<GameStarted>, recipe: Option<Res<LocalGame>>, mut followed: ResMut<Followed>) {
    let recipe = recipe.filter(|recipe| recipe.is_changed()).map(|recipe| recipe.clone());
    *followed = Followed { recipe, ..default() };
}

fn show_game(game: Option<Res<Game>>, mut followed: ResMut<Followed>, mut screens: ResMut<Screens>) {
    if game.is_none_or(|game| game.kind != GameKind::Local) {
        followed.on_screen = false;
        // The results outlive their game, so that a match goes on after a look at the replay.
        if screens.contains(GAME) && !screens.contains(results::SCREEN) {
            [GAME, pause::SCREEN].into_iter().for_each(|screen| screens.remove(screen));
        }
    } else if !std::mem::replace(&mut followed.on_screen, true) {
        [GAME, pause::SCREEN, results::SCREEN].into_iter().for_each(|screen| screens.remove(screen));
        screens.push(GAME);
    }
}

fn follow_outcome(
    time: Res<Time<Real>>,
    game: If<Res<Game>>,
    mut followed: ResMut<Followed>,
    mut screens: ResMut<Screens>,
    mut inputs: MessageReader<MenuInput>,
) {
    let hurried = inputs.read().any(|input| matches!(input, MenuInput::Back | MenuInput::Confirm));
    if game.kind != GameKind::Local {
        return;
    }
    if game.outcome.is_none() {
        followed.seconds_since_end = 0.0;
        // The debug panel can rewind a round that was over.
        if screens.contains(results::SCREEN) {
            screens.close(results::SCREEN);
        }
    } else if screens.top() == Some(GAME) {
        followed.seconds_since_end += time.delta_secs();
        if followed.seconds_since_end >= if hurried { RESULTS_DELAY / 3.0 } else { RESULTS_DELAY } {
            screens.push(results::SCREEN);
        }
    }
}

fn hold_game_while_paused(game: If<Res<Game>>, screens: Res<Screens>, pace: ResMut<Pace>) {
    if game.kind == GameKind::Local {
        pace.map_unchanged(|pace| &mut pace.paused).set_if_neq(screens.contains(pause::SCREEN));
    }
}

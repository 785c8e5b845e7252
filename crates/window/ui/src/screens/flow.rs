//! Keeping the screens in step with the game, whatever its kind and whoever began it.

use std::time::Duration;

use bevy::prelude::*;
use chainfall_driver::{Game, GameClosing, GameKind, GameStarted, Pace};

use super::{Screen, Screens};
use crate::Pointer;
use crate::{MenuInput, MenuSystems, input::Flurry};

/// Long enough to see the knockout.
const RESULTS_DELAY: f32 = 2.0;

/// The seconds by which the results wait longer, for a scene that a press can cut short.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Encore(pub f32);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .init_resource::<Flurry>()
        .init_resource::<Encore>()
        .add_observer(open_boards)
        .add_observer(close_boards)
        .add_systems(Update, follow_outcome.before(MenuSystems))
        .add_systems(PostUpdate, pause_under_menus);
}

pub(crate) fn open_title_when_idle(mut screens: ResMut<Screens>, game: Option<Res<Game>>) {
    if screens.top().is_none() && game.is_none() && screens.exists(Screen::Title) {
        screens.push(Screen::Title);
    }
}

fn open_boards(_: On<GameStarted>, game: Res<Game>, mut screens: ResMut<Screens>) {
    let boards = Screen::boards_of(game.kind);
    for earlier in [Some(boards), Screen::results_of(game.kind)].into_iter().flatten() {
        screens.remove(earlier);
    }
    if game.kind == GameKind::Online {
        // A round begins when the others are ready, wherever this player has got to.
        screens.close(Screen::Room);
        screens.push(Screen::Room);
    }
    if screens.exists(boards) {
        screens.push(boards);
    }
}

fn close_boards(_: On<GameClosing>, game: Res<Game>, mut screens: ResMut<Screens>) {
    // The results outlive their game, so that a match goes on after a look at the replay.
    if !Screen::results_of(game.kind).is_some_and(|results| screens.contains(results)) {
        screens.close_built_in(Screen::boards_of(game.kind));
    }
}

fn follow_outcome(
    time: Res<Time<Real>>,
    game: If<Res<Game>>,
    mut screens: ResMut<Screens>,
    mut inputs: MessageReader<MenuInput>,
    (flurry, encore, pointer): (Res<Flurry>, Res<Encore>, Pointer),
    mut seconds_since_end: Local<f32>,
) {
    let ended = time.elapsed().saturating_sub(Duration::from_secs_f32(*seconds_since_end));
    let hurried = inputs.read().any(|input| matches!(input, MenuInput::Back | MenuInput::Confirm))
        && flurry.began_after(ended)
        || pointer.tapped().is_some() && *seconds_since_end > RESULTS_DELAY / 2.0;
    let Some(results) = Screen::results_of(game.kind).filter(|&results| screens.exists(results)) else {
        return;
    };
    if game.outcome.is_none() {
        *seconds_since_end = 0.0;
        // The debug panel can rewind a round that was over.
        if screens.contains(results) {
            screens.close(results);
        }
    } else if screens.is_on(Screen::OnlineMenu) {
        screens.pop();
    } else if screens.is_on(Screen::boards_of(game.kind)) {
        *seconds_since_end += time.delta_secs();
        if *seconds_since_end >= if hurried { RESULTS_DELAY / 3.0 } else { RESULTS_DELAY + encore.0 } {
            screens.push(results);
        }
    }
}

fn pause_under_menus(game: If<Res<Game>>, screens: Res<Screens>, pace: ResMut<Pace>) {
    let boards = Screen::boards_of(game.kind);
    let paused = match game.kind {
        GameKind::Local => screens.contains(Screen::Pause),
        GameKind::Online => false,
        _ => !screens.is_on(boards),
    };
    if screens.contains(boards) {
        pace.map_unchanged(|pace| &mut pace.paused).set_if_neq(paused);
    }
}

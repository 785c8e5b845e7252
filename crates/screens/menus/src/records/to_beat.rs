//! The best game that a race is run against.

use bevy::prelude::*;
use chainfall_core::{Catalog, MatchSetup};
use chainfall_driver::{Game, GameKind, GameStarted};
use chainfall_seats::LocalGame;
use chainfall_view::TimesToBeat;

use super::{Category, Records};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TimesToBeat>().add_observer(look_up);
}

fn look_up(
    _: On<GameStarted>,
    (game, setup, recipe): (Res<Game>, Res<MatchSetup>, Option<Res<LocalGame>>),
    (records, catalog): (Res<Records>, Res<Catalog>),
    mut to_beat: ResMut<TimesToBeat>,
) {
    let lines = catalog.mode(&setup.mode).ok().and_then(|mode| mode.race_lines);
    let times = lines.filter(|_| game.kind == GameKind::Local && game.people() == 1).and_then(|lines| {
        let category =
            Category::of(&setup, 0, &[], &catalog).with_seed(recipe.and_then(|it| it.request.seed));
        Some(records.ranking(&category).first()?.times(lines))
    });
    to_beat.0 = times.unwrap_or_default();
}

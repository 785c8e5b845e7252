//! The components of a board.

pub(crate) mod attack;
pub(crate) mod bench;
pub(crate) mod display;
pub(crate) mod mino;
pub(crate) mod phase;
pub(crate) mod puyo;
pub(crate) mod roster;
pub(crate) mod seat;
pub(crate) mod tally;
pub(crate) mod technique;
pub(crate) mod value;

use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_rules::Style;

use crate::{MatchSetup, Phase, Stage, Tally};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        seat::plugin,
        phase::plugin,
        puyo::plugin,
        mino::plugin,
        attack::plugin,
        bench::plugin,
        tally::plugin,
        technique::plugin,
        display::plugin,
    ));
}

pub(crate) fn spawn(world: &mut World, setup: &MatchSetup, seat: usize, style: Style) -> Entity {
    let mut board = world.spawn((
        seat::bundle(setup, seat, style),
        Phase::new(Stage::Waiting, setup.rules.round.countdown_ticks),
        attack::bundle(setup, seat),
        Tally::default(),
        technique::bundle(),
        display::bundle(),
    ));
    match style {
        Style::Puyo => board.insert(puyo::bundle(setup)),
        Style::Mino => board.insert(mino::bundle(setup)),
    }
    .id()
}

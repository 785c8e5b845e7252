//! What the panel can do to a game, and when it may.

use bevy::prelude::*;
use chainfall_core::{Clock, Edit, Round};
use chainfall_driver::{Game, GameKind, Pace, apply_edit};

use crate::{
    log,
    rewind::{self, Rewinder},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Freeze(bool),
    Step,
    /// In percent.
    Speed(u32),
    GoTo(u64),
    Edit(Edit),
    ExportLog,
}

/// Why the game's time cannot be stopped or slowed, if it cannot.
pub(crate) fn bar_to_pacing(world: &World) -> Option<&'static str> {
    (world.resource::<Game>().kind == GameKind::Online).then_some("Off in an online game")
}

/// Why the game cannot be edited, if it cannot.
pub(crate) fn bar_to_editing(world: &World) -> Option<&'static str> {
    let watching = world.resource::<Game>().kind == GameKind::Replay;
    bar_to_pacing(world)
        .or(watching.then_some("Take over a seat to edit a replay"))
        .or(world.resource::<Round>().is_over().then_some("The round is over: rewind to edit it"))
}

impl Command {
    /// Does nothing if the game does not allow it.
    pub(crate) fn run(self, world: &mut World) {
        if !world.contains_resource::<Game>() {
            return;
        }
        match self {
            Self::ExportLog => return log::export(world),
            _ if bar_to_pacing(world).is_some() => return,
            Self::Freeze(frozen) => world.resource_mut::<Pace>().frozen = frozen,
            Self::Step => world.resource_mut::<Pace>().step_once(),
            Self::Speed(percent) => world.resource_mut::<Pace>().percent = percent,
            Self::GoTo(tick) => {
                world.resource_mut::<Pace>().frozen = true;
                rewind::go_to(world, tick);
            }
            Self::Edit(_) if bar_to_editing(world).is_some() => return,
            Self::Edit(change) => edit(world, change),
        }
        let pace = world.resource::<Pace>();
        if (pace.frozen || pace.percent != 100) && !world.resource::<Round>().is_over() {
            world.resource_mut::<Game>().assisted = true;
        }
    }
}

fn edit(world: &mut World, edit: Edit) {
    let tick = world.resource::<Clock>().tick;
    if let Some(mut rewinder) = world.get_resource_mut::<Rewinder>() {
        rewinder.forget_future(tick);
    }
    apply_edit(world, edit);
    log::note_edit(world, edit);
}

//! What only a puyo board has.

use bevy_app::App;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use chainfall_rules::{
    Queue,
    puyo::{DropSet, Fall, Field, MovingPair, Pair, Pop},
};
use serde::Serialize;

use crate::{AllClearBonus, MatchSetup, SnapshotAppExt};

/// The puyos at rest. A fall is applied at its start; [`PuyoFall`] tells how to draw it.
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut, Serialize)]
pub struct PuyoField(pub Field);

/// The pair in play, if there is one.
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut, Serialize)]
pub struct PuyoPair(pub Option<MovingPair>);

/// The pairs to come.
#[derive(Component, Clone, Debug, Deref, DerefMut, Serialize)]
pub struct PuyoQueue(pub Queue<Pair>);

/// The shapes that the pairs to come will take. Only a board that a mod has given one has any but pairs.
#[derive(Component, Clone, Copy, Debug, Deref, DerefMut, Serialize)]
pub struct PuyoDropSet(pub DropSet);

/// The fall under way while the board is [settling](crate::Stage::Settling) or
/// [landing](crate::Stage::Landing).
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut, Serialize)]
pub struct PuyoFall(pub Fall);

/// The chain in progress.
#[derive(Component, Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct PuyoChain {
    /// Links so far; 0 between chains.
    pub links: u32,
    /// What is popping while the board is [clearing](crate::Stage::Clearing).
    pub popping: Option<Pop>,
    /// Set by a mode in which the field is a ready-made chain, to be fired at once. CPUs and the music heed it.
    pub hurried: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<PuyoField>("puyo.field")
        .snapshot_component::<PuyoPair>("puyo.pair")
        .snapshot_component::<PuyoQueue>("puyo.queue")
        .snapshot_component::<PuyoDropSet>("puyo.drop_set")
        .snapshot_component::<PuyoFall>("puyo.fall")
        .snapshot_component::<PuyoChain>("puyo.chain");
}

pub(super) fn bundle(setup: &MatchSetup) -> impl Bundle {
    (
        PuyoField::default(),
        PuyoPair::default(),
        PuyoQueue(Queue::dealt(setup.seed, &setup.rules)),
        PuyoFall::default(),
        PuyoChain::default(),
        AllClearBonus::default(),
    )
}

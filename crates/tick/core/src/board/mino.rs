//! What only a mino board has.

use bevy_app::App;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use chainfall_rules::{
    Queue, Rules,
    mino::{Field, MovingPiece, Piece, Rows, Streak},
};
use serde::Serialize;

use crate::{MatchSetup, SnapshotAppExt};

/// The locked cells.
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut, Serialize)]
pub struct MinoField(pub Field);

/// The piece in play, if there is one.
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut, Serialize)]
pub struct MinoPiece(pub Option<MovingPiece>);

/// The pieces to come.
#[derive(Component, Clone, Debug, Deref, DerefMut, Serialize)]
pub struct MinoQueue(pub Queue<Piece>);

/// The piece set aside.
#[derive(Component, Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct HoldSlot {
    /// What is in it.
    pub piece: Option<Piece>,
    /// Hold has been used since the last lock.
    pub used: bool,
}

impl HoldSlot {
    /// Whether pressing hold would swap the piece.
    pub const fn is_available(&self, rules: &Rules) -> bool {
        rules.mino.hold && !self.used
    }
}

/// The full rows, while the board is [clearing](crate::Stage::Clearing).
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut, Serialize)]
pub struct ClearingRows(pub Rows);

/// REN and back-to-back.
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut, Serialize)]
pub struct MinoStreak(pub Streak);

/// In a mode with a goal of lines: the round's clock as each of them was cleared.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Deref, DerefMut, Serialize)]
pub struct LineTimes(pub Vec<u64>);

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<MinoField>("mino.field")
        .snapshot_component::<MinoPiece>("mino.piece")
        .snapshot_component::<MinoQueue>("mino.queue")
        .snapshot_component::<HoldSlot>("mino.hold")
        .snapshot_component::<ClearingRows>("mino.clearing")
        .snapshot_component::<MinoStreak>("mino.streak")
        .snapshot_component::<LineTimes>("mino.line_times");
}

pub(super) fn bundle(setup: &MatchSetup) -> impl Bundle {
    let queue = MinoQueue(Queue::dealt(setup.seed, &setup.rules));
    (
        MinoField::default(),
        MinoPiece::default(),
        queue,
        HoldSlot::default(),
        ClearingRows::default(),
        MinoStreak::default(),
        LineTimes::default(),
    )
}

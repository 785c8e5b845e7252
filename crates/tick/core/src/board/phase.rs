//! Where a board is in its turn. Plugins hand a board to each other through this.

use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::*;
use chainfall_rules::Style;
use serde::Serialize;

use crate::{Board, MatchSetup, SnapshotAppExt, TickSystems};

/// The stages of a turn, in order. A chain loops from `Clearing` back to `Loose`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub enum Stage {
    /// Waiting for the next piece.
    Waiting,
    /// A piece is in play.
    Moving,
    /// Puyos hang in the air; they start to fall in this same tick.
    Loose,
    /// The field is coming to rest, and will then be searched for something to clear.
    Settling,
    /// Groups are popping or lines are clearing. They stay in the field until the stage ends.
    Clearing,
    /// The lock is played out; ready attacks land in this same tick.
    Receiving,
    /// Jammers are falling.
    Landing,
    /// The board has lost.
    Out,
}

/// A board's stage and its timer.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Phase {
    /// What the board is doing.
    pub stage: Stage,
    /// Ticks since the stage began.
    pub elapsed: u32,
    /// Ticks that it lasts; 0 for one that has no timer.
    pub duration: u32,
}

impl Phase {
    /// The start of a stage.
    pub const fn new(stage: Stage, duration: u32) -> Self {
        Self { stage, elapsed: 0, duration }
    }

    /// Whether the board is in `stage` and its time there is up.
    pub fn has_finished(&self, stage: Stage) -> bool {
        self.stage == stage && self.elapsed >= self.duration
    }

    /// Keeps ready attacks in the tray for this turn. Call it before [`TickSystems::Land`].
    pub fn skip_landing(&mut self) {
        if self.stage == Stage::Receiving {
            *self = Self::new(Stage::Landing, 0);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Phase>("phase").add_systems(
        FixedUpdate,
        (advance_phases.in_set(TickSystems::Begin), finish_turns.in_set(TickSystems::Finish)),
    );
}

fn advance_phases(phases: Query<&mut Phase>) {
    for mut phase in phases {
        phase.elapsed = phase.elapsed.saturating_add(1);
    }
}

/// Also moves on from the stages that a disabled plugin would have handled, so no board is stranded.
fn finish_turns(setup: Res<MatchSetup>, boards: Query<(&Board, &mut Phase)>) {
    for (board, mut phase) in boards {
        if [Stage::Settling, Stage::Receiving, Stage::Landing]
            .into_iter()
            .any(|stage| phase.has_finished(stage))
        {
            let wait = match board.style {
                Style::Puyo => setup.rules.puyo.spawn_ticks,
                Style::Mino => setup.rules.mino.spawn_ticks,
            };
            *phase = Phase::new(Stage::Waiting, wait);
        }
    }
}

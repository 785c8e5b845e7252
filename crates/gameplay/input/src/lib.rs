//! The input plugin: held buttons become a piece's actions, with auto-shift and buffering.
//!
//! It knows nothing of devices. People, CPUs, replays and peers all give the simulation the same
//! thing, the buttons held in each tick.

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use chainfall_core::{
    Board, BoardEvent, HeldButtons, MatchSetup, Phase, SnapshotAppExt, Stage, StartRound, TickActions,
    TickEvents, TickSystems,
};
use chainfall_rules::Controller;
use serde::Serialize;

/// Every system of [`InputPlugin`]. Give the set a run condition to disable or replace the plugin.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InputSystems;

/// Turns each board's [`HeldButtons`] into its [`TickActions`].
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        let systems = (read_buttons.in_set(TickSystems::Input), guard_hard_drop.in_set(TickSystems::Finish));
        app.snapshot_component::<BoardController>("input.controller")
            .add_systems(StartRound, attach_controllers)
            .add_systems(FixedUpdate, systems.in_set(InputSystems));
    }
}

#[derive(Component, Clone, Default, Serialize)]
struct BoardController(Controller);

fn attach_controllers(mut commands: Commands, boards: Query<Entity, With<Board>>) {
    for board in boards {
        commands.entity(board).insert(BoardController::default());
    }
}

fn read_buttons(
    setup: Res<MatchSetup>,
    boards: Query<(&Board, &Phase, &HeldButtons, &mut BoardController, &mut TickActions)>,
) {
    for (board, phase, held, mut controller, mut actions) in boards {
        let has_piece = phase.stage == Stage::Moving;
        actions.0 = controller.0.read(held.0, has_piece, board.style, &board.handling, &setup.rules);
    }
}

fn guard_hard_drop(boards: Query<(&Board, &TickEvents, &mut BoardController)>) {
    for (board, events, mut controller) in boards {
        if events.iter().any(|event| matches!(event, BoardEvent::Locked { by_itself: true, .. })) {
            controller.0.guard_next_drop(&board.handling);
        }
    }
}

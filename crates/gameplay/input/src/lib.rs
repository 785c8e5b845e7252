//! The input plugin: held buttons become a piece's actions, with auto-shift and buffering.
//!
//! It knows nothing of devices. People, CPUs, replays and peers all give the simulation the same
//! thing, the buttons held in each tick.

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use chainfall_core::{
    Benched, Board, BoardEvent, Boards, Clock, HeldButtons, MatchSetup, Phase, SnapshotAppExt, Stage,
    StartRound, TickActions, TickEvents, TickSystems,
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
        let systems = (read_buttons.in_set(TickSystems::Input), follow_pieces.in_set(TickSystems::Finish));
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
    clock: Res<Clock>,
    in_play: Res<Boards>,
    held: Query<&HeldButtons>,
    boards: Query<(
        &Board,
        &Phase,
        &HeldButtons,
        &TickEvents,
        Has<Benched>,
        &mut BoardController,
        &mut TickActions,
    )>,
) {
    for (board, phase, mut buttons, events, is_benched, mut controller, mut actions) in boards {
        let mut handling = board.handling;
        // Fingers fidget through a countdown.
        handling.buffers_every_tap &= clock.countdown == 0;
        if events.contains(&BoardEvent::Spawned) {
            controller.0.begin_piece(&handling);
        }
        // A benched board watches its seat's buttons, so that one held across a swap is no new press.
        if is_benched {
            buttons = in_play.get(board.seat).and_then(|&playing| held.get(playing).ok()).unwrap_or(buttons);
            handling.buffer = false;
        }
        let has_piece = phase.stage == Stage::Moving && !is_benched;
        actions.0 = controller.0.read(buttons.0, has_piece, board.style, &handling, &setup.rules);
    }
}

fn follow_pieces(boards: Query<(&Board, &TickEvents, &mut BoardController)>) {
    for (board, events, mut controller) in boards {
        for event in events.iter() {
            match event {
                BoardEvent::Locked { by_itself: true, .. } => controller.0.guard_next_drop(&board.handling),
                BoardEvent::Turned(_) | BoardEvent::HalfTurned | BoardEvent::Held => {
                    controller.0.cut_auto_shift(&board.handling);
                }
                _ => {}
            }
        }
    }
}

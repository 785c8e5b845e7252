//! The finesse trainer: 40 lines with no gravity, in which a piece that took too many presses comes back.

use bevy_ecs::{prelude::*, query::QueryData};
use chainfall_core::{
    BoardEvent, ClearingRows, Clock, Gravity, Hud, MatchSetup, MinoField, MinoPiece, MinoStreak, Mode, Phase,
    Round, Score, Stage, Tally, Technique, TickEvents,
};
use chainfall_rules::mino::MovingPiece;
use serde::Serialize;

use crate::progress::{NO_DELAYS, Progress};

pub(crate) const NAME: &str = "finesse";
const LINES: u32 = 40;

pub(crate) fn mode() -> Mode {
    Mode::race(NAME, NAME, LINES).with_rules(NO_DELAYS)
}

/// What a lock changes, as it stood at the end of the last tick.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct BeforeLock {
    field: MinoField,
    streak: MinoStreak,
    score: Score,
    tally: Tally,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Pupil {
    before: &'static mut BeforeLock,
    field: &'static mut MinoField,
    streak: &'static mut MinoStreak,
    score: &'static mut Score,
    tally: &'static mut Tally,
    clearing: &'static mut ClearingRows,
    piece: &'static mut MinoPiece,
    phase: &'static mut Phase,
}

pub(crate) fn begin(mut commands: Commands, boards: Query<Entity, With<MinoField>>) {
    for board in boards {
        commands.entity(board).insert((BeforeLock::default(), Gravity(None)));
    }
}

pub(crate) fn take_back_faults(
    setup: Res<MatchSetup>,
    boards: Query<(Pupil, &Technique, &mut TickEvents, &mut Hud)>,
) {
    for (mut board, technique, mut events, mut hud) in boards {
        if events.mino_lock().is_some() {
            hud.correction.clone_from(&technique.last_fault);
            if let Some(fault) = &technique.last_fault {
                let BeforeLock { field, streak, score, tally } = *board.before;
                let movement = streak.movement(&setup.rules.mino);
                board.piece.0 = MovingPiece::spawn_by(fault.landing.placement.piece, field.stack(), movement);
                (*board.field, *board.streak, *board.score) = (field, streak, score);
                // The try still counts as a piece, or the share of clean ones would mean nothing.
                let pieces = board.tally.pieces;
                *board.tally = tally;
                board.tally.pieces = pieces;
                (*board.clearing, *board.phase) = (ClearingRows::default(), Phase::new(Stage::Moving, 0));
                events.retain(|event| matches!(event, BoardEvent::Locked { .. } | BoardEvent::Dropped(_)));
                events.push(BoardEvent::Custom { name: "menu_refuse", value: 0 });
            }
        }
        *board.before = BeforeLock {
            field: *board.field,
            streak: *board.streak,
            score: *board.score,
            tally: *board.tally,
        };
    }
}

pub(crate) fn count_lines(clock: Res<Clock>, mut round: ResMut<Round>, boards: Query<Progress>) {
    for mut board in boards {
        board.play_to_lines(board.tally.cleared, LINES, &clock, &mut round);
    }
}

use bevy::prelude::*;
use chainfall_core::{Board, BoardEvent, Boards, Phase, Round, Stage};
use chainfall_driver::BoardMessage;
use chainfall_rules::Style;

use crate::{BoardPlace, board::BURST, motion::progress};

/// A board's events as they become due on screen.
///
/// A link counts as soon as it is found, but its puyos blink first; its effects wait for the burst.
#[derive(Component, Default)]
pub(super) struct Cues {
    due: Vec<BoardEvent>,
    held: Vec<BoardEvent>,
}

impl Cues {
    pub(super) fn iter(&self) -> impl Iterator<Item = BoardEvent> {
        self.due.iter().copied()
    }
}

pub(super) fn gather_cues(
    mut messages: MessageReader<BoardMessage>,
    (round, seats): (Res<Round>, Res<Boards>),
    boards: Query<(Entity, &Board, &Phase, &mut Cues), With<BoardPlace>>,
) {
    let shown_on = |message: &BoardMessage| {
        let in_play = seats.get(message.seat).copied();
        match (message.board.or(in_play)?, message.event) {
            // The tray is with the board in play, which also fires for one that is not shown.
            (_, BoardEvent::Offset(_)) => in_play,
            (board, BoardEvent::Sent { .. }) if !boards.contains(board) => in_play,
            (board, _) => Some(board),
        }
    };
    let events = Vec::from_iter(messages.read().map(|message| (shown_on(message), message.event)));
    for (entity, board, phase, cues) in boards {
        let Cues { due, held } = cues.into_inner();
        due.clear();
        for &(_, event) in events.iter().filter(|(on, _)| *on == Some(entity)) {
            match event {
                // At high speed a link can begin in the frame in which the last should have burst.
                BoardEvent::Popped { .. } => due.extend(std::mem::replace(held, vec![event])),
                BoardEvent::Offset(_) | BoardEvent::Sent { .. } => held.push(event),
                _ => due.push(event),
            }
        }
        let blinking =
            board.style == Style::Puyo && phase.stage == Stage::Clearing && progress(phase) < BURST;
        if !blinking || round.is_over() {
            due.append(held);
        }
    }
}

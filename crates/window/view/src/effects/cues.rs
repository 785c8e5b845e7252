use bevy::prelude::*;
use chainfall_core::{Board, BoardEvent, Phase, Round, Stage};
use chainfall_driver::BoardMessage;
use chainfall_rules::Style;

use crate::{board::BURST, motion::progress};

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
    round: Res<Round>,
    boards: Query<(&Board, &Phase, &mut Cues)>,
) {
    let messages: Vec<_> = messages.read().collect();
    for (board, phase, cues) in boards {
        let Cues { due, held } = cues.into_inner();
        due.clear();
        for event in messages.iter().filter(|message| message.seat == board.seat).map(|message| message.event)
        {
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

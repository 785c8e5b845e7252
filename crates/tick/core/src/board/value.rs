//! Between a board's components and a plain value.

use bevy_ecs::{prelude::*, query::QueryData};
use chainfall_rules::{
    Queue, Rules,
    sight::{BoardSight, MinoSight, Play, PuyoSight},
};

use crate::{
    AllClearBonus, AttackLedger, Board, Boards, Gravity, HoldSlot, JammerRate, MinoField, MinoPiece,
    MinoQueue, MinoStreak, PuyoChain, PuyoField, PuyoPair, PuyoQueue, Tally, Tray,
};

/// All of a board that makes up a [`BoardSight`]. Use it in a query, or through [`BoardData::of`].
#[derive(QueryData)]
pub struct BoardData {
    board: &'static Board,
    tally: &'static Tally,
    tray: &'static Tray,
    rate: &'static JammerRate,
    ledger: &'static AttackLedger,
    gravity: &'static Gravity,
    puyo: Option<(
        &'static PuyoField,
        &'static PuyoPair,
        &'static PuyoQueue,
        &'static PuyoChain,
        &'static AllClearBonus,
    )>,
    mino: Option<(
        &'static MinoField,
        &'static MinoPiece,
        &'static MinoQueue,
        &'static HoldSlot,
        &'static MinoStreak,
    )>,
}

impl BoardData {
    /// The board that `seat` is playing, for code that holds the whole world.
    pub fn of(world: &World, seat: usize) -> Option<BoardDataItem<'_, 'static>> {
        world.entity(*world.resource::<Boards>().get(seat)?).get_components::<Self>().ok()
    }
}

impl BoardDataItem<'_, '_> {
    /// What a person can see of it: the queue stops where the screen does.
    pub fn as_shown(&self, rules: &Rules) -> Option<BoardSight> {
        let shown = if self.puyo.is_some() { rules.puyo.next } else { rules.mino.next };
        self.with_next(shown as usize, rules)
    }

    /// The same, with every piece that is known.
    pub fn whole(&self, rules: &Rules) -> Option<BoardSight> {
        self.with_next(usize::MAX, rules)
    }

    fn with_next(&self, count: usize, rules: &Rules) -> Option<BoardSight> {
        let play = match (self.puyo, self.mino) {
            (Some((field, pair, queue, chain, all_clear)), _) => Play::Puyo(PuyoSight {
                field: field.0,
                moving: pair.0,
                next: queue.iter().take(count).collect(),
                links: chain.links,
                popping: chain.popping.is_some(),
                all_clear: all_clear.0,
            }),
            (None, Some((field, piece, queue, hold, streak))) => Play::Mino(MinoSight {
                field: field.0,
                moving: piece.0,
                next: queue.iter().take(count).collect(),
                held: hold.piece,
                can_hold: hold.is_available(rules),
                streak: streak.0,
            }),
            (None, None) => return None,
        };
        Some(BoardSight {
            play,
            pieces: self.tally.pieces,
            tray: self.tray.0.clone(),
            rate: self.rate.in_force,
            rest: self.rate.rest,
            margin: self.rate.margin,
            stored: self.ledger.stored,
            gravity: self.gravity.0,
            handling: self.board.handling,
            hurried: self.puyo.is_some_and(|(.., chain, _)| chain.hurried),
        })
    }
}

/// Puts the field and the pieces of `play`, which must be of its style, on the board in `seat`. No more
/// are dealt after them.
pub fn lay_out(world: &mut World, seat: usize, play: Play) {
    let Some(&board) = world.resource::<Boards>().get(seat) else { return };
    let mut board = world.entity_mut(board);
    match play {
        Play::Puyo(PuyoSight { field, moving, next, .. }) => {
            board.insert((PuyoField(field), PuyoPair(moving), PuyoQueue(Queue::fixed(next))))
        }
        Play::Mino(MinoSight { field, moving, next, held, can_hold, .. }) => {
            let hold = HoldSlot { piece: held, used: !can_hold };
            board.insert((MinoField(field), MinoPiece(moving), MinoQueue(Queue::fixed(next)), hold))
        }
    };
}

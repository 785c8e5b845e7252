//! The piece that a chain is made for.

use chainfall_app::prelude::rules::puyo::{
    Colour, DropSet, Field, Pair, Piece, Position, SPAWN, Shape, VISIBLE_HEIGHT, WIDTH, losing_cells,
};
use serde::Serialize;

use super::MAX_PATH_HEIGHT;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Next {
    pub(super) piece: Piece,
    has_drop_set: bool,
}

impl Next {
    /// What a board with this drop set, or with none, makes of its next pair.
    pub(crate) fn new(pair: Pair, drop_set: Option<DropSet>) -> Self {
        Self {
            piece: drop_set.map_or(pair.into(), |mut set| set.deal(pair)),
            has_drop_set: drop_set.is_some(),
        }
    }

    /// The colour of the group that it sets off.
    pub(super) const fn trigger(&self) -> Colour {
        self.piece.pair.pivot
    }

    /// How high a chain may stand in column `x`.
    pub(super) fn room(&self, x: usize) -> usize {
        if losing_cells(self.has_drop_set).contains(x, SPAWN.1) { MAX_PATH_HEIGHT } else { VISIBLE_HEIGHT }
    }

    /// The positions within easy reach from which a puyo of the trigger's colour lands on top of column `x`.
    pub(super) fn ways_onto(&self, x: usize, field: &Field) -> impl Iterator<Item = Position> {
        let is_pair = self.piece.shape == Shape::Pair;
        let upright = is_pair.then_some(Position { x: x as i8, ..Position::SPAWN });
        let lefts = (x.saturating_sub(1)..=x.min(WIDTH - 2)).filter(move |_| !is_pair);
        upright.into_iter().chain(lefts.flat_map(|left| self.piece.ways_over(left))).filter(move |&at| {
            let is_clear_to =
                |to: usize| (to.min(SPAWN.0)..=to.max(SPAWN.0)).all(|x| field.height(x) <= MAX_PATH_HEIGHT);
            self.piece.puyos(at).all(|((to, _), _)| is_clear_to(to as usize))
                && self.piece.landing(at, field).any(|puyo| puyo == ((x, field.height(x)), self.trigger()))
        })
    }
}

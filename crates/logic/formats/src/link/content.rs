use chainfall_rules::puyo::{Direction, Field, HEIGHT, Pair, Position, WIDTH};

use crate::Goal;

/// What a puyo simulator's link holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuyoLink {
    /// The field before the first move. Puyos may hang in the air.
    pub field: Field,
    /// The pairs, in order.
    pub moves: Vec<PuyoMove>,
    /// The goal, if the link is a puzzle.
    pub goal: Option<Goal>,
    /// What the link held that cannot be used. The player should be told.
    pub omissions: Vec<Omission>,
}

/// A part of a link that was left out, so that the rest could be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum Omission {
    #[error("the puzzle goal `{0}` is not supported, and was left out")]
    Goal(String),
    #[error("jammers that fall between pairs are not supported, and were left out")]
    JammerSteps,
}

impl PuyoLink {
    /// A field and the pairs that are yet to be placed on it.
    pub fn new(field: Field, queue: impl IntoIterator<Item = Pair>) -> Self {
        let moves = queue.into_iter().map(|pair| PuyoMove { pair, position: None }).collect();
        Self { field, moves, ..Self::default() }
    }

    /// The pairs of a move, counted from 0, and of the later ones.
    pub fn pairs_from(&self, index: usize) -> Vec<Pair> {
        self.moves.iter().skip(index).map(|step| step.pair).collect()
    }
}

/// One pair of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuyoMove {
    /// Its colours.
    pub pair: Pair,
    /// Where it is let go, with the pivot above the hidden row; `None` if it has not been placed.
    pub position: Option<Position>,
}

impl PuyoMove {
    /// A pair with its pivot in column `x`; `None` if either half is outside the field.
    pub(super) fn placed(pair: Pair, x: usize, direction: usize) -> Option<Self> {
        let position = Position { x: x as i8, y: HEIGHT as i8, direction: *Direction::ALL.get(direction)? };
        let inside = position.cells().iter().all(|&(x, _)| (x as usize) < WIDTH);
        inside.then_some(Self { pair, position: Some(position) })
    }
}

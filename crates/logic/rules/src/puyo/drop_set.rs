//! The shapes that a board is dealt, where they are not all pairs.

use serde::{Deserialize, Serialize};

use super::{Colour, Field, Mask, Pair, Piece, SPAWN, Shape};
use crate::{Turn, ruleset::PuyoRules};

/// A sequence of shapes that repeats, from the next one on. The queue of pairs gives them their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DropSet {
    shapes: [Shape; Self::LENGTH],
    /// How many are in play.
    colours: u8,
}

impl DropSet {
    /// The shapes in one round of the sequence.
    pub const LENGTH: usize = 16;

    /// A sequence at its start.
    pub fn new(shapes: [Shape; Self::LENGTH], rules: &PuyoRules) -> Self {
        Self { shapes, colours: rules.colours.clamp(2, Colour::ALL.len() as u32) as u8 }
    }

    /// Gives `pair` the next shape, and moves on.
    pub fn deal(&mut self, mut pair: Pair) -> Piece {
        let shape = self.shapes[0];
        self.shapes.rotate_left(1);
        match shape {
            Shape::Four if pair.child == pair.pivot => pair.child = self.step(pair.pivot, Turn::Clockwise),
            Shape::Big => pair.child = pair.pivot,
            _ => {}
        }
        Piece::new(shape, pair)
    }

    /// What `pairs` will be dealt as. With no drop set they stay pairs.
    pub fn pieces(
        mut drop_set: Option<Self>,
        pairs: impl IntoIterator<Item = Pair>,
    ) -> impl Iterator<Item = Piece> {
        pairs.into_iter().map(move |pair| drop_set.as_mut().map_or(pair.into(), |set| set.deal(pair)))
    }

    /// The colour in play after `colour`, or the one before it.
    pub(super) fn step(self, colour: Colour, turn: Turn) -> Colour {
        let count = usize::from(self.colours);
        Colour::ALL[(colour as usize + if turn == Turn::Clockwise { 1 } else { count - 1 }) % count]
    }
}

/// A board loses if any of these is filled when a piece is due. A drop set's pieces need two columns.
#[inline]
pub fn losing_cells(has_drop_set: bool) -> Mask {
    Mask::cell(SPAWN.0, SPAWN.1) | Mask::cell(SPAWN.0 + usize::from(has_drop_set), SPAWN.1)
}

impl Field {
    /// Whether one of the [`losing_cells`] is filled.
    #[inline]
    pub fn has_lost(&self, has_drop_set: bool) -> bool {
        !(self.filled() & losing_cells(has_drop_set)).is_empty()
    }

    /// The height of the highest column that has one of the [`losing_cells`].
    #[inline]
    pub fn spawn_height(&self, has_drop_set: bool) -> usize {
        self.height(SPAWN.0).max(self.height(SPAWN.0 + usize::from(has_drop_set)))
    }
}

//! Groups, found for all colours at once by counting each puyo's like neighbours.

use super::{Mask, Plane};

/// Which visible puyos touch one of their own colour, on each side.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Joins<P> {
    /// The visible coloured puyos.
    pub puyos: P,
    /// The visible jammers.
    pub jammers: P,
    /// Puyos joined to the one above.
    pub up: P,
    /// Puyos joined to the one below.
    pub down: P,
    /// Puyos joined to the one on their left.
    pub left: P,
    /// Puyos joined to the one on their right.
    pub right: P,
}

impl<P: Plane> Joins<P> {
    /// The joins of a field given as its [planes](super::Field::planes).
    #[inline(always)]
    pub fn of(planes: [P; 3]) -> Self
    where
        P: From<Mask>,
    {
        Self::within(planes, Mask::VISIBLE.into())
    }

    /// As [`of`](Self::of), for planes that only their owner can make. `visible` is [`Mask::VISIBLE`].
    #[inline(always)]
    pub fn within([a, b, c]: [P; 3], visible: P) -> Self {
        // Of the codes in use, only a jammer's has both high bits set.
        let (puyos, jammers) = ((a | (b ^ c)) & visible, b & c & visible);
        let up = (puyos & visible.down()).without((a ^ a.down()) | (b ^ b.down()) | (c ^ c.down()));
        let right = puyos.without((a ^ a.left()) | (b ^ b.left()) | (c ^ c.left()));
        Self { puyos, jammers, up, down: up.up(), left: right.right(), right }
    }

    /// `cells` and the puyos joined to them.
    #[inline(always)]
    pub fn spread(&self, cells: P) -> P {
        cells | self.beside(cells)
    }

    /// The puyos with two joins or more. Every group of three has one.
    #[inline(always)]
    pub fn middles(&self) -> P {
        let Self { up, down, left, right, .. } = *self;
        (up & down) | (left & right) | ((up | down) & (left | right))
    }

    /// The puyos in groups of four or more. Such a group has a puyo with three joins, or two with two
    /// joins each side by side, and the rest of it touches those.
    #[inline(always)]
    pub fn fours(&self) -> P {
        let Self { up, down, left, right, .. } = *self;
        let forks = (up & down & (left | right)) | (left & right & (up | down));
        let middles = self.middles();
        self.spread(forks | (middles & self.beside(middles)))
    }

    /// The jammers that go when `popped` pop.
    #[inline(always)]
    pub fn jammers_touching(&self, popped: P) -> P {
        self.jammers & (popped.up() | popped.down() | popped.left() | popped.right())
    }

    #[inline(always)]
    fn beside(&self, cells: P) -> P {
        ((self.up & cells.down()) | (self.down & cells.up()))
            | ((self.right & cells.left()) | (self.left & cells.right()))
    }
}

//! Where a new puyo would meet its own colour, in a field at rest in which nothing pops.

use chainfall_rules::{
    puyo::{Cell, Field, Joins, Mask, Pair, Plane},
    ruleset::PuyoRules,
};

/// The puyos in groups of at least two, and of three.
#[derive(Clone, Copy)]
pub(super) struct Groups<P> {
    twos: P,
    threes: P,
}

impl<P: Plane> Groups<P> {
    #[inline(always)]
    pub(super) fn of(joins: &Joins<P>) -> Self {
        Self { twos: joins.up | joins.down | joins.left | joins.right, threes: joins.spread(joins.middles()) }
    }

    /// The cells that touch the visible puyos of one colour.
    #[inline(always)]
    pub(super) fn contact(self, own: P) -> Contact<P> {
        let (under, west, east, by_two) = (own.up(), own.right(), own.left(), beside(own & self.twos));
        let two_sides = (under & west) | (east & (under | west));
        let makes_four = beside(own & self.threes) | (under & west & east) | (by_two & two_sides);
        Contact { under, west, east, by_two, makes_four }
    }
}

pub(super) struct Contact<P> {
    /// The cells that have the colour on that side.
    pub under: P,
    pub west: P,
    pub east: P,
    /// Those that touch a group of two or more.
    pub by_two: P,
    /// Those in which one more puyo would make a group of four or more.
    pub makes_four: P,
}

/// The cells above and to the sides of `cells`.
#[inline(always)]
pub(super) fn beside<P: Plane>(cells: P) -> P {
    cells.up() | cells.left() | cells.right()
}

/// For the pivot and for the child, the cells in which it might set something off.
pub(super) fn live_cells(field: &Field, pair: Pair, rules: &PuyoRules) -> [Mask; 2] {
    if rules.pop_size < 4 {
        return [Mask::VISIBLE; 2];
    }
    let groups = Groups::of(&Joins::of(field.planes()));
    let own = |colour| field.cells_of(Cell::Colour(colour)) & Mask::VISIBLE;
    if pair.pivot == pair.child {
        [beside(own(pair.pivot)); 2]
    } else {
        [groups.contact(own(pair.pivot)).makes_four, groups.contact(own(pair.child)).makes_four]
    }
}

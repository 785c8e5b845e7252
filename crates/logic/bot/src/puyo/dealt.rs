//! What a search puts down. It is compiled once for each kind, so plain pairs pay nothing for drop sets.

use chainfall_rules::{
    puyo::{Colour, Field, Pair, Piece, SPAWN, Shape, VISIBLE_HEIGHT},
    ruleset::PuyoRules,
};

use super::{
    contact::live_cells,
    spot::{Heights, Spot},
};

pub(super) trait Dealt: Copy + PartialEq {
    /// Whether it comes from a drop set, under which two cells lose.
    const FROM_DROP_SET: bool;

    /// Every distinct spot within reach, judged by heights alone.
    fn each_spot(self, heights: &Heights, colours: u32, visit: impl FnMut(Spot));

    /// The field once it has come to rest, before anything pops.
    fn place(self, spot: Spot, field: Field, heights: &Heights) -> Field;

    /// The rows that a part of it falls alone after the lock.
    fn split(self, spot: Spot, heights: &Heights) -> u32;

    /// A quick test of whether a spot is sure to pop nothing, in a field where nothing pops yet.
    fn quiet_spots(self, field: &Field, heights: &Heights, rules: &PuyoRules) -> impl Fn(Spot) -> bool;
}

impl Dealt for Pair {
    const FROM_DROP_SET: bool = false;

    #[inline(always)]
    fn each_spot(self, heights: &Heights, _: u32, visit: impl FnMut(Spot)) {
        Spot::each(heights, self, visit);
    }

    #[inline(always)]
    fn place(self, spot: Spot, field: Field, heights: &Heights) -> Field {
        spot.place(self, field, heights)
    }

    #[inline]
    fn split(self, spot: Spot, heights: &Heights) -> u32 {
        spot.split(heights)
    }

    #[inline]
    fn quiet_spots(self, field: &Field, heights: &Heights, rules: &PuyoRules) -> impl Fn(Spot) -> bool {
        let live = live_cells(field, self, rules);
        #[inline(always)]
        move |spot| {
            let [pivot, child] = spot.cells(heights);
            (pivot & live[0] | child & live[1]).is_empty()
        }
    }
}

impl Dealt for Piece {
    const FROM_DROP_SET: bool = true;

    fn each_spot(self, heights: &Heights, colours: u32, mut visit: impl FnMut(Spot)) {
        if self.shape == Shape::Pair {
            return Spot::each(heights, self.pair, visit);
        }
        // A wide piece is not counted on to climb.
        let is_open = |x: &usize| heights[*x] < VISIBLE_HEIGHT;
        let leftward = (0..=SPAWN.0).rev().take_while(is_open);
        let rightward = (SPAWN.0 + 2..heights.len()).take_while(is_open).map(|right| right - 1);
        for spot in leftward.chain(rightward).flat_map(|left| self.ways_over(left)).map(Spot::of) {
            match self.shape {
                Shape::Big => {
                    Colour::ALL.into_iter().take(colours as usize).for_each(|to| visit(spot.in_colour(to)))
                }
                _ => visit(spot),
            }
        }
    }

    fn place(self, spot: Spot, field: Field, heights: &Heights) -> Field {
        match self.shape {
            Shape::Pair => spot.place(self.pair, field, heights),
            _ => spot.turn(self).landed(spot.position(), &field),
        }
    }

    fn split(self, spot: Spot, heights: &Heights) -> u32 {
        if self.shape == Shape::Pair {
            return spot.split(heights);
        }
        let gap = |column: i8| {
            let rows = self.puyos(spot.position()).filter(|&((x, _), _)| x == column).map(|((_, y), _)| y);
            rows.min().map(|y| i32::from(y) - heights[column as usize] as i32)
        };
        let x = spot.position().x;
        gap(x).zip(gap(x - 1).or_else(|| gap(x + 1))).map_or(0, |(one, other)| one.abs_diff(other))
    }

    #[inline]
    fn quiet_spots(self, field: &Field, heights: &Heights, rules: &PuyoRules) -> impl Fn(Spot) -> bool {
        let is_quiet = (self.shape == Shape::Pair).then(|| self.pair.quiet_spots(field, heights, rules));
        move |spot| is_quiet.as_ref().is_some_and(|is_quiet| is_quiet(spot))
    }
}

//! The value of a field.

use chainfall_rules::{
    puyo::{Cell, Colour, Field},
    ruleset::PuyoRules,
};

use super::{spot::heights, trigger::each_trigger, weights::LINK};

pub(super) fn evaluate(field: &Field, rules: &PuyoRules) -> i32 {
    let heights = heights(field).map(|height| height as i32);
    let mut best = 0;
    each_trigger(field, rules, |trigger, _| {
        let value = (trigger.chain.links as i32 - 1) * LINK - trigger.puyos as i32 * 120;
        best = best.max(value + heights[trigger.column] * 40);
    });
    let joins = Colour::ALL.map(|colour| {
        let columns: [u16; 6] = field.cells_of(Cell::Colour(colour)).into();
        let upright: u32 = columns.iter().map(|column| (column & column >> 1).count_ones()).sum();
        upright + columns.windows(2).map(|two| (two[0] & two[1]).count_ones()).sum::<u32>()
    });
    let steps: i32 = heights.windows(2).map(|two| (two[0] - two[1]).pow(2)).sum();
    best + joins.iter().sum::<u32>() as i32 * 90
        - steps * 12
        - (heights[2] - 8).max(0) * 200
        - field.cells_of(Cell::Jammer).count() as i32 * 100
}

//! How good a field is for finishing a form.

use chainfall_rules::{
    Rules,
    puyo::{Cell, Colour, Field, Mask, WIDTH},
};

use super::plan::Plan;

// What a field gains and loses.
const MISSING_PUYO: i32 = 100;
/// For each doubling of the ways that are left to finish.
const CHOICE: i32 = 45;
const SPARE_PUYO: i32 = 30;
const JOINED_SPARES: i32 = 15;
/// For the square of a column's height above the safe one, and of the cells that the form lacks in it.
const UNEVENNESS: i32 = 4;
/// Spare puyos above this row begin to wall off the field.
const SAFE_HEIGHT: usize = 6;

/// The merit of `field`, and the nearest of `plans` that works in it. They must all agree with it.
pub(super) fn merit<'a>(field: &Field, plans: &[&'a Plan<'a>], rules: &Rules) -> Option<(i32, &'a Plan<'a>)> {
    let mut plans: Vec<_> = plans.iter().map(|&plan| (plan.template.missing(field), plan)).collect();
    plans.sort_by_key(|&(missing, _)| missing);
    let rest = &plans[plans.iter().position(|(_, plan)| plan.works_in(field, rules))?..];
    let (missing, nearest) = rest[0];
    // A plan counts half for each puyo that it is behind.
    let choice: u64 = rest.iter().map(|&(more, _)| 16 >> (more - missing).min(5)).sum();
    let (body, filled) = (nearest.template.body, field.filled());
    let spare = filled & !body;
    let by_column = |cost: &dyn Fn(usize) -> usize| (0..WIDTH).map(|x| cost(x).pow(2)).sum::<usize>() as i32;
    let towers = by_column(&|x| field.height(x).saturating_sub(SAFE_HEIGHT));
    let wells = by_column(&|x| (body & !filled).column(x).count_ones() as usize);
    let gains = CHOICE * choice.ilog2() as i32 + JOINED_SPARES * joins(field, spare);
    let losses =
        MISSING_PUYO * missing as i32 + SPARE_PUYO * spare.count() as i32 + UNEVENNESS * (towers + wells);
    Some((gains - losses, nearest))
}

/// How many neighbours among `cells` are of one colour, and so nearer to being popped off.
fn joins(field: &Field, cells: Mask) -> i32 {
    let of_colour = |colour| {
        let columns: [u16; WIDTH] = (cells & field.cells_of(Cell::Colour(colour))).into();
        let upright: u32 = columns.iter().map(|column| (column & column >> 1).count_ones()).sum();
        upright + columns.windows(2).map(|pair| (pair[0] & pair[1]).count_ones()).sum::<u32>()
    };
    Colour::ALL.into_iter().map(of_colour).sum::<u32>() as i32
}

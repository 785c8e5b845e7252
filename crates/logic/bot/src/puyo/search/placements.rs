//! What a piece does in each spot of each line's field.

use chainfall_rules::{
    puyo::{Chain, Field, Position},
    ruleset::PuyoRules,
};

use super::{bits, line::Line};
use crate::puyo::{
    dealt::Dealt,
    spot::{Heights, Spot, heights},
    value::Valuer,
};

/// A piece that has come to rest, once its chain is over.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub field: Field,
    pub chain: Chain,
    /// The rows that a part of it fell alone.
    pub split: u32,
}

impl Placement {
    pub(super) fn of(piece: impl Dealt, spot: Spot, field: &Field, rules: &PuyoRules) -> Self {
        let heights = heights(field);
        let mut field = piece.place(spot, *field, &heights);
        let chain = field.resolve(rules);
        Self { field, chain, split: piece.split(spot, &heights) }
    }
}

/// Shows `visit` each placement of `piece` after each of `parents`, in order: all, or just the loud ones,
/// which may fire a chain. Chains run faster together, so those are found and fired first.
#[inline(always)]
pub(super) fn each_placement(
    (parents, piece, quiet_too): (&[Line], impl Dealt, bool),
    valuer: Valuer,
    mut visit: impl FnMut(&Line, Placement),
) {
    let mut fired = Vec::with_capacity(8 * parents.len());
    let surveys = Vec::from_iter(parents.iter().map(|it| survey(&it.field, piece, valuer.rules, &mut fired)));
    let chains = valuer.fire(&mut fired);
    let mut results = fired.iter().zip(&chains);
    for (parent, (heights, mut loud)) in parents.iter().zip(surveys) {
        piece.each_spot(
            &heights,
            valuer.rules.colours,
            #[inline(always)]
            |spot| {
                let split = piece.split(spot, &heights);
                if loud & 1 == 1
                    && let Some((&field, &chain)) = results.next()
                {
                    apart(&mut visit, parent, Placement { field, chain, split });
                } else if quiet_too {
                    let field = piece.place(spot, parent.field, &heights);
                    visit(parent, Placement { field, chain: Chain::default(), split });
                }
                loud >>= 1;
            },
        );
    }
}

/// Adds the fields of the loud spots to `fired`, and gives a bit for each such spot.
#[inline(always)]
fn survey(field: &Field, piece: impl Dealt, rules: &PuyoRules, fired: &mut Vec<Field>) -> (Heights, u32) {
    let heights = heights(field);
    let is_quiet = piece.quiet_spots(field, &heights, rules);
    let (mut spots, mut count, mut loud) = ([Spot::of(Position::SPAWN); u32::BITS as usize], 0, 0);
    piece.each_spot(
        &heights,
        rules.colours,
        #[inline(always)]
        |spot| {
            spots[count] = spot;
            loud |= u32::from(!is_quiet(spot)) << count;
            count += 1;
        },
    );
    for place in bits(loud) {
        fired.push(piece.place(spots[place], *field, &heights));
    }
    (heights, loud)
}

/// Out of line, so that a quiet spot's line stays in registers.
#[inline(never)]
fn apart(visit: &mut impl FnMut(&Line, Placement), parent: &Line, placement: Placement) {
    visit(parent, placement);
}

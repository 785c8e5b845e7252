mod advice;
mod reach;
mod shortcuts;
mod versus;

use chainfall_rules::{
    Rng, Rules,
    puyo::{Cell, Colour, Field},
};

/// Three links that a red puyo in the first column sets off.
const THREE_LINKS: &str = ".GB... .RGB.. .RGB.. YRGB..";

/// Rows from the top down, separated by spaces.
fn field(rows: &str) -> Field {
    Field::from_rows(&rows.split_whitespace().collect::<Vec<_>>()).unwrap()
}

/// Grows a field a puyo at a time, skipping those that would pop.
pub(super) fn random_field(rng: &mut Rng, rules: &Rules) -> Field {
    let (mut field, jammers) = (Field::default(), rng.below(3) * 5);
    for _ in 0..rng.below(110) {
        let (x, colour) = (rng.below(6) as usize, Colour::ALL[rng.below(rules.puyo.colours) as usize]);
        let mut grown = field;
        grown.set(x, field.height(x), if rng.chance(jammers) { Cell::Jammer } else { Cell::Colour(colour) });
        grown.collapse();
        if grown.find_pop(&rules.puyo).is_none() {
            field = grown;
        }
    }
    field
}

use chainfall_rules::{
    Rng, Rules,
    puyo::{Cell, Colour, Field, Instructions},
};

use super::Valuer;
use crate::puyo::Weights;

/// Grows a field a puyo at a time, skipping those that would pop.
fn random_field(rng: &mut Rng, rules: &Rules) -> Field {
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

#[test]
fn batches_agree_with_the_games_simulator_on_every_instruction_set() {
    let (mut rng, mut rules, weights) = (Rng::new(1, "fields"), Rules::classic(), Weights::against(None));
    for colours in 3..=5 {
        rules.puyo.colours = colours;
        let fields: Vec<_> = (0..3000).map(|_| random_field(&mut rng, &rules)).collect();
        for instructions in Instructions::available() {
            let valuer = Valuer { instructions, ..Valuer::new(&rules.puyo, &weights) };
            for (field, value) in fields.iter().zip(valuer.values(&fields, |field| field)) {
                assert_eq!(value, valuer.value_alone(field), "{instructions}: {:?}", field.to_rows());
            }
        }
    }
}

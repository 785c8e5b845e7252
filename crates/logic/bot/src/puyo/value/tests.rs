use chainfall_rules::{
    Rng, Rules,
    puyo::{Field, Instructions, Mask},
};

use super::{Valuer, trials::MOST_FIELDS};
use crate::puyo::{Weights, tests::random_field};

fn random_fields(count: usize, rules: &Rules) -> Vec<Field> {
    let mut rng = Rng::new(1, "fields");
    (0..count).map(|_| random_field(&mut rng, rules)).collect()
}

#[test]
fn batches_agree_with_the_games_simulator_on_every_instruction_set() {
    let (mut rules, weights) = (Rules::classic(), Weights::against(None));
    for (colours, count) in [(3, 3001), (4, MOST_FIELDS + 5), (5, 3001)] {
        rules.puyo.colours = colours;
        let (fields, valuer) = (random_fields(count, &rules), Valuer::new(&rules.puyo, &weights));
        let simulated = Valuer { one_by_one: true, ..valuer }.values(&fields);
        for instructions in Instructions::available() {
            let values = Valuer { instructions, ..valuer }.values(&fields);
            assert_eq!(values.len(), count);
            for ((field, value), &simulated) in fields.iter().zip(values).zip(&simulated) {
                assert_eq!(value, simulated, "{instructions}: {:?}", field.to_rows());
            }
        }
    }
}

#[test]
fn chains_that_are_fired_together_end_as_in_the_games_simulator() {
    let (mut rules, weights, mut rng) = (Rules::classic(), Weights::against(None), Rng::new(1, "chains"));
    for (colours, pop_size) in [(3, 4), (4, 4), (5, 4), (4, 3)] {
        (rules.puyo.colours, rules.puyo.pop_size) = (colours, pop_size);
        let mut fields = random_fields(2500, &rules);
        for field in &mut fields {
            // A hole low down sets most fields off.
            field.remove(Mask::from([0; 6].map(|_: u16| rng.below(16) as u16)));
            field.collapse();
        }
        let mut left = fields.clone();
        let chains: Vec<_> = left.iter_mut().map(|field| field.resolve(&rules.puyo)).collect();
        assert!(chains.iter().filter(|chain| chain.links >= 3).count() > 20);
        for instructions in Instructions::available() {
            let (valuer, mut fields) = (Valuer::new(&rules.puyo, &weights), fields.clone());
            assert_eq!(Valuer { instructions, ..valuer }.fire(&mut fields), chains, "{instructions}");
            assert_eq!(fields, left, "{instructions}");
        }
    }
}

/// The totals are the first release's. They hold processors that cannot be compared in one run equal.
#[test]
fn values_are_the_same_on_every_kind_of_processor() {
    let (mut rules, mut weights) = (Rules::classic(), Weights::against(None));
    for (place, weight) in (0..).zip(weights.entries().into_iter().flat_map(|(_, values)| values)) {
        *weight = place * 37 % 101 - 50;
    }
    for (pop_size, total) in [(3, 291_904), (4, 140_823), (5, 32_420)] {
        rules.puyo.pop_size = pop_size;
        let fields = random_fields(500, &rules);
        for instructions in Instructions::available() {
            let valuer = Valuer { instructions, ..Valuer::new(&rules.puyo, &weights) };
            let values = valuer.values(&fields);
            assert_eq!(values.iter().sum::<i32>(), total, "{instructions}, groups of {pop_size}");
        }
    }
}

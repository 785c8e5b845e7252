//! What the search leaves out changes nothing.

use std::cmp::Reverse;

use chainfall_rules::{
    Rng, Rules,
    puyo::{Colour, Pair},
};

use super::random_field;
use crate::puyo::{
    Budget, Weights,
    dealt::Dealt,
    search::{Beam, Goal, Prospect, Setting, merit},
    spot::{Spot, heights},
};

fn random_pair(rng: &mut Rng) -> Pair {
    let mut colour = || Colour::ALL[rng.below(4) as usize];
    Pair { pivot: colour(), child: colour() }
}

#[test]
fn a_quiet_spot_pops_nothing() {
    let (mut rng, mut rules, mut quiet) = (Rng::new(1, "quiet spots"), Rules::classic(), 0);
    for pop_size in [2, 3, 4, 4, 4, 5].repeat(300) {
        rules.puyo.pop_size = pop_size;
        let (field, pair) = (random_field(&mut rng, &rules), random_pair(&mut rng));
        let heights = heights(&field);
        let is_quiet = pair.quiet_spots(&field, &heights, &rules.puyo);
        for spot in Spot::all(&heights, pair, 4).into_iter().filter(|&spot| is_quiet(spot)) {
            let pop = spot.place(pair, field, &heights).find_pop(&rules.puyo);
            assert_eq!(pop, None, "{pair:?} at {spot:?} on {:?}", field.to_rows());
            quiet += 1;
        }
    }
    assert!(quiet > 5000, "only {quiet} spots were quiet");
}

#[test]
fn a_search_for_the_best_placement_finds_that_of_a_whole_search() {
    let (mut rng, rules, weights) = (Rng::new(1, "searches"), Rules::classic(), Weights::against(None));
    let setting = Setting { rules: &rules, weights: &weights, goal: &Goal::of(&weights) };
    let best = |all: Vec<Vec<Prospect>>| (0..all.len()).min_by_key(|&root| Reverse(merit(&all[root])));
    for (futures, depth) in [(3, 1), (3, 2), (3, 3), (3, 4), (3, 6), (1, 9), (8, 12)].repeat(60) {
        let (field, pair) = (random_field(&mut rng, &rules), random_pair(&mut rng));
        let beam = Beam::open(&field, pair, &Spot::all(&heights(&field), pair, 4), setting, 8);
        let futures = Budget::new(futures, 8, depth).guess_futures(1, 4, 2, &mut rng);
        assert_eq!(
            best(beam.explore_for_best(&futures)),
            best(beam.explore(&futures)),
            "{:?}",
            field.to_rows()
        );
    }
}

//! Measures form training: how often following the first hint fires each form from random pairs.
//!
//! Its argument is the number of games a form.

use chainfall_coach::{Form, Move, Preview, PuyoLayout};
use chainfall_rules::{Queue, Rules};

const MOST_PAIRS: usize = 60;
/// The hints' weights were chosen on lower seeds.
const FIRST_SEED: u64 = 1000;

/// The pairs that it takes to fire `form`. It fails if hints or pairs run out, or another long chain goes off.
fn pairs_to_fire(form: &Form, seed: u64, rules: &Rules) -> Option<usize> {
    let mut dealer = Queue::dealt(seed, rules);
    let queue = std::iter::from_fn(|| dealer.take(rules)).take(2 * MOST_PAIRS).collect();
    let mut layout = PuyoLayout { queue, ..PuyoLayout::default() };
    for pairs in 1..=MOST_PAIRS {
        let Move::Puyo(position) = form.hints(&layout, 1, rules).first()?.step else { return None };
        let (pair, mut landed) = (layout.queue.remove(0), layout.field);
        let Preview { chain, after, .. } = Preview::of_drop(landed, pair, position, rules);
        landed.lock(pair, position.dropped(&landed));
        landed.collapse();
        if chain.links >= form.links {
            return form.is_fired(&landed, chain.links).then_some(pairs);
        }
        layout.field = after;
    }
    None
}

fn main() -> Result<(), std::num::ParseIntError> {
    let (games, rules) =
        (std::env::args().nth(1).map_or(Ok(300), |text| text.parse::<u64>())?, Rules::classic());
    for form in Form::built_in() {
        let mut pairs: Vec<_> =
            (0..games).filter_map(|game| pairs_to_fire(form, FIRST_SEED + game, &rules)).collect();
        pairs.sort_unstable();
        print!("{}: fired in {} of {games}", form.id, pairs.len());
        match [5, 9].map(|tenths| pairs.get(pairs.len() * tenths / 10)) {
            [Some(median), Some(most)] => println!("; median {median} pairs, nine in ten within {most}"),
            _ => println!(),
        }
    }
    Ok(())
}

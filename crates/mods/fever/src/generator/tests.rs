use chainfall_app::prelude::rules::Rules;

use super::*;

fn generate(links: u32, seed: u64, rules: &PuyoRules) -> ReadyChain {
    let colour = |digit: u64| Colour::ALL[(digit % u64::from(rules.colours)) as usize];
    let pair = Pair { pivot: colour(seed), child: colour(seed / 5) };
    let mut search = Search::new(links, pair, rules);
    let chain = (0..MAX_ATTEMPTS).find_map(|_| search.go_on(rules, seed, 0)).unwrap();

    let mut field = chain.field;
    assert_eq!((field.find_pop(rules), field.collapse().ticks(rules)), (None, 0), "not at rest");
    let mut position = Position::SPAWN;
    while position.x != chain.column as i8 {
        position =
            position.moved((chain.column as i8 - position.x).signum(), 0, &field).expect("a clear path");
    }
    field.lock(pair, position.dropped(&field));
    assert_eq!(field.resolve(rules).links, chain.links, "{:?}", chain.field.to_rows());
    chain
}

#[test]
fn every_length_fires_at_its_length() {
    let mut rules = Rules::classic().puyo;
    for (colours, longest, seeds) in [(3, 13, 25), (4, 15, 100), (5, 15, 25)] {
        rules.colours = colours;
        for (links, seed) in (3..=longest).flat_map(|links| (0..seeds).map(move |seed| (links, seed))) {
            assert_eq!(generate(links, seed, &rules).links, links, "{colours} colours, seed {seed}");
        }
    }
}

#[test]
fn other_group_sizes_get_a_chain_that_fits() {
    let mut rules = Rules::classic().puyo;
    for (colours, pop_size) in (3..=5).flat_map(|colours| (2..=12).map(move |size| (colours, size))) {
        (rules.colours, rules.pop_size) = (colours, pop_size);
        let half_a_field = (30 / pop_size).min(9);
        assert!(generate(15, 1, &rules).links >= half_a_field, "{colours} colours in groups of {pop_size}");
    }
}

/// Replays store no chains, so a change here needs a new version of the mod.
#[test]
fn a_seed_keeps_its_chain() {
    assert_eq!(
        generate(5, 1, &Rules::classic().puyo).field.to_rows(),
        [".....G", "..B.RG", "..RYRG", "B.GGYY", "BBGRGY"]
    );
}

#[test]
fn seeds_give_different_chains() {
    let rules = Rules::classic().puyo;
    let fields: std::collections::HashSet<_> = (0..20).map(|seed| generate(5, seed, &rules).field).collect();
    assert_eq!(fields.len(), 20);
}

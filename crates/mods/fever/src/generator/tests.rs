use chainfall_app::prelude::rules::{
    Actions, FallSpeed, Handling, Rules, Turn,
    puyo::{Colour, DropSet, MovingPair, Pair, Shape},
};

use super::*;

fn generate(links: u32, seed: u64, rules: &PuyoRules) -> ReadyChain {
    generate_for(None, links, seed, rules)
}

/// The chain for the next piece of a drop set that has only `shape`, once that piece has set it off.
fn generate_for(shape: Option<Shape>, links: u32, seed: u64, rules: &PuyoRules) -> ReadyChain {
    let colour = |digit: u64| Colour::ALL[(digit % u64::from(rules.colours)) as usize];
    let pair = Pair { pivot: colour(seed), child: colour(seed / 5) };
    let mut drop_set = shape.map(|shape| DropSet::new([shape; DropSet::LENGTH], rules));
    let mut search = Search::new(links, Next::new(pair, drop_set), rules);
    let chain = (0..MAX_ATTEMPTS).find_map(|_| search.go_on(rules, seed, 0)).unwrap();

    let mut field = chain.field;
    assert_eq!((field.find_pop(rules), field.collapse().ticks(rules)), (None, 0), "not at rest");
    let ringed = ((chain.column, field.height(chain.column)), pair.pivot);
    let moving = steer(MovingPair::deal(pair, drop_set.as_mut(), &field).unwrap(), &chain, rules);
    assert!(moving.piece().landing(moving.position, &field).any(|puyo| puyo == ringed));
    moving.piece().lock(moving.position, &mut field);
    field.collapse();
    assert_eq!(field.resolve(rules).links, chain.links, "{shape:?} on {:?}", chain.field.to_rows());
    chain
}

/// Turns and shifts the falling piece to its place at six taps a second, and lets it lock.
fn steer(mut moving: MovingPair, chain: &ReadyChain, rules: &PuyoRules) -> MovingPair {
    let gravity = Some(FallSpeed::ticks_per_row(rules.fall_ticks));
    for tick in 0.. {
        let (mut actions, at, to) = (Actions::default(), moving.position, chain.position);
        if tick % 10 == 0 && at.direction != to.direction {
            let is_back = at.direction.turned(Turn::Anticlockwise) == to.direction;
            actions.turn = Some(if is_back { Turn::Anticlockwise } else { Turn::Clockwise });
        }
        if tick % 10 == 0 {
            actions.shift = (to.x - at.x).signum();
        }
        if moving.tick(&actions, &chain.field, gravity, &Handling::default(), rules).locked {
            break;
        }
    }
    moving
}

#[test]
fn every_shape_sets_off_every_length() {
    let rules = Rules::classic().puyo;
    for &shape in Shape::ALL {
        for (links, seed) in (3..=15).flat_map(|links| (0..25).map(move |seed| (links, seed))) {
            assert_eq!(generate_for(Some(shape), links, seed, &rules).links, links, "{shape:?}, seed {seed}");
        }
    }
}

#[test]
fn every_shape_gets_a_chain_under_other_rules() {
    let mut rules = Rules::classic().puyo;
    for (colours, pop_size) in (3..=5).flat_map(|colours| (2..=12).map(move |size| (colours, size))) {
        (rules.colours, rules.pop_size) = (colours, pop_size);
        for &shape in Shape::ALL {
            let links = generate_for(Some(shape), 5, 1, &rules).links;
            assert!(links >= (30 / pop_size).min(5), "{shape:?}, {colours} colours in groups of {pop_size}");
        }
    }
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

use std::collections::BTreeSet;

use chainfall_rules::{
    Deal, Queue, Rules,
    mino::Piece,
    puyo::{Colour, Pair},
};

fn deal<P: Deal>(seed: u64, count: usize) -> Vec<P> {
    let rules = Rules::classic();
    let mut queue = Queue::dealt(seed, &rules);
    std::iter::from_fn(|| queue.take(&rules)).take(count).collect()
}

fn colours(pairs: &[Pair]) -> impl Iterator<Item = Colour> {
    pairs.iter().flat_map(|pair| [pair.pivot, pair.child])
}

#[test]
fn every_bag_holds_each_piece_once() {
    for bag in deal::<Piece>(7, 700).chunks(7) {
        assert_eq!(bag.iter().collect::<BTreeSet<_>>().len(), 7);
    }
}

#[test]
fn a_pool_has_equal_colours_and_opens_with_at_most_three() {
    for seed in 0..200 {
        let pairs = deal::<Pair>(seed, 256);
        assert!(colours(&pairs[..2]).collect::<BTreeSet<_>>().len() <= 3);
        for pool in pairs.chunks(128) {
            assert_eq!(
                Colour::ALL.map(|wanted| colours(pool).filter(|&colour| colour == wanted).count()),
                [64, 64, 64, 64, 0]
            );
        }
    }
}

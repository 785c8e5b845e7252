use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::{Landing, landing::List};
use crate::{
    Button, Controller, Handling, Rng, Rules, Style,
    mino::{Field, MovingPiece, Piece, Spin, Stack},
};

/// Every lock that taps of the real buttons lead to, with gravity off.
fn by_buttons(stack: &Stack, piece: Piece) -> BTreeSet<Landing> {
    use Button::{Anticlockwise, Clockwise, HardDrop, Left, Right, SoftDrop};
    let (rules, handling) = (Rules::classic(), Handling::default());
    let mut open = Vec::from_iter(MovingPiece::spawn(piece, stack));
    let (mut seen, mut locks) = (HashSet::new(), BTreeSet::new());
    while let Some(from) = open.pop() {
        for button in [Left, Right, Clockwise, Anticlockwise, SoftDrop, HardDrop] {
            let actions = Controller::default().read(button.into(), true, Style::Mino, &handling, &rules);
            let mut moving = from;
            if moving.tick(&actions, stack, None, &handling, &rules.mino).locked {
                locks.insert(Landing::new(moving.placement, moving.spin));
            } else if seen.insert((moving.placement, moving.spin)) {
                open.push(moving);
            }
        }
    }
    locks
}

/// Caves and overhangs up to `height`.
fn ragged_stack(seed: u64, height: u32, percent: u32) -> Stack {
    let mut rng = Rng::new(seed, "stack");
    let columns = [(); 10].map(|()| {
        let top = if rng.chance(50) { height } else { rng.below(height + 1) };
        (0..top).fold(0, |column, y| column | u64::from(rng.chance(percent)) << y)
    });
    Stack { columns }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: proptest::test_runner::RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_generator_equals_what_the_buttons_reach(
        seed: u64,
        height in prop_oneof![0..=40u32, 12..=18u32, 22..=26u32],
        percent in 5..90u32,
    ) {
        let stack = ragged_stack(seed, height, percent);
        for piece in Piece::ALL {
            let expected = Vec::from_iter(by_buttons(&stack, piece));
            let (mut fast, mut portable) = (Vec::new(), Vec::new());
            stack.landings(piece, &mut fast);
            stack.flood_portably(&mut List { piece, landings: &mut portable });
            fast.sort();
            portable.sort();
            prop_assert_eq!(&fast, &expected);
            prop_assert_eq!(&portable, &expected);
            #[cfg(target_arch = "x86_64")]
            {
                let mut avx2 = Vec::new();
                if super::bands::try_bands::<1>(&stack, piece, &mut List { piece, landings: &mut avx2 }) {
                    avx2.sort();
                    prop_assert_eq!(&avx2, &expected);
                }
            }
            fast.dedup_by_key(|landing| landing.placement);
            prop_assert_eq!(stack.count_placements(piece) as usize, fast.len());
        }
    }
}

#[test]
fn the_fifth_kick_reaches_a_triple() {
    let rows = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let stack = *Field::from_rows(&rows).unwrap().stack();
    let mut landings = Vec::new();
    stack.landings(Piece::T, &mut landings);
    let deepest = landings.iter().min_by_key(|landing| landing.placement.lowest_row()).unwrap();
    assert_eq!((deepest.placement.x, deepest.placement.y, deepest.spin), (1, 1, Spin::Full));
}

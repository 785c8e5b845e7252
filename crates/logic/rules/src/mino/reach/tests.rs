use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::{Landing, harvest::List};
use crate::{
    Button, Controller, Handling, Rng, Rules, Style,
    mino::{Facing, Field, Movement, MovingPiece, Piece, Spin, Stack},
};

/// Every lock that taps of the real buttons lead to, with gravity off.
fn by_buttons(stack: &Stack, piece: Piece, rules: &Rules, after_clear: bool) -> Vec<Landing> {
    let handling = Handling::default();
    let taps = Button::ALL.iter().filter(|&&button| button != Button::Hold);
    let read = |&tap: &Button| Controller::default().read(tap.into(), true, Style::Mino, &handling, rules);
    let taps = Vec::from_iter(taps.map(read));
    let mut open = Vec::from_iter(MovingPiece::spawn_by(piece, stack, rules.mino.movement(after_clear)));
    let (mut seen, mut locks) = (HashSet::new(), BTreeSet::new());
    while let Some(from) = open.pop() {
        for actions in &taps {
            let mut moving = from;
            if moving.tick(actions, stack, None, &handling, &rules.mino).locked {
                locks.insert(Landing::new(moving.placement, moving.spin));
            } else if seen.insert((moving.placement, moving.spin)) {
                open.push(moving);
            }
        }
    }
    Vec::from_iter(locks)
}

fn sorted(generate: impl FnOnce(&mut Vec<Landing>)) -> Vec<Landing> {
    let mut landings = Vec::new();
    generate(&mut landings);
    landings.sort();
    landings
}

/// Holds each path that takes this stack equal to the buttons.
fn check(stack: &Stack, rules: &Rules, after_clear: bool) {
    let movement = rules.mino.movement(after_clear);
    for piece in Piece::ALL {
        let mut expected = by_buttons(stack, piece, rules, after_clear);
        assert_eq!(sorted(|landings| stack.landings_by(piece, movement, landings)), expected);
        let portable = sorted(|landings| {
            stack.flood_portably(stack.top(), piece, movement, &mut List { piece, landings })
        });
        assert_eq!(portable, expected);
        for try_bands in [super::vectors::try_bands::<1>, super::vectors::try_bands::<2>] {
            let mut is_taken = false;
            let found =
                sorted(|landings| is_taken = try_bands(stack, movement, &mut List { piece, landings }));
            assert_eq!(found, if is_taken { &expected[..] } else { &[] });
        }
        if movement == Movement::CLASSIC {
            expected.dedup_by_key(|landing| landing.placement);
            assert_eq!(stack.count_placements(piece) as usize, expected.len());
        }
    }
}

fn modern() -> Rules {
    let mut rules = Rules::classic();
    let (name, text) = crate::ruleset::BUILT_IN.iter().find(|(name, _)| *name == "modern").unwrap();
    rules.apply_toml(name, text).unwrap();
    rules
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
        cases: 1000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_generator_equals_what_the_buttons_reach(seed: u64, height in heights(), percent in 5..90u32) {
        check(&ragged_stack(seed, height, percent), &Rules::classic(), false);
    }

    #[test]
    fn and_so_under_any_mix_of_rules(
        seed: u64,
        height in heights(),
        percent in 5..90u32,
        flags in [prop::bool::weighted(0.7); 6],
        spawn_row in 20..=24u32,
        spawn_lift in prop_oneof![0..=1u32, 0..=20u32],
    ) {
        let mut rules = Rules::classic();
        let keys = &mut rules.mino;
        let after_clear;
        [keys.half_turn, keys.srs_plus, keys.all_spins, keys.fifth_kick_upright_only, keys.clutch, after_clear] = flags;
        (keys.spawn_row, keys.spawn_lift) = (spawn_row, spawn_lift);
        check(&ragged_stack(seed, height, percent), &rules, after_clear);
    }
}

/// Any, and those at which one path gives way to the next.
fn heights() -> impl Strategy<Value = u32> {
    prop_oneof![0..=40u32, 12..=18u32, 22..=26u32]
}

#[test]
fn a_piece_that_appears_wedged_is_a_spin_only_if_it_can_turn_back_there() {
    let rules = modern();
    for piece in Piece::ALL {
        let mut stack = Stack { columns: [(1 << 24) - 1; 10] };
        for (x, y) in rules.mino.movement(false).spawn(piece, &Stack::default()).unwrap().cells() {
            stack.columns[x as usize] &= !(1 << y);
        }
        check(&stack, &rules, false);
        let spins = sorted(|landings| stack.landings_by(piece, rules.mino.movement(false), landings));
        let turns_in_place = [Piece::O, Piece::I, Piece::S, Piece::Z].contains(&piece);
        assert_eq!(spins.iter().any(|landing| landing.spin == Spin::Mini), turns_in_place, "{piece}");
        assert_eq!((spins[0].placement.facing, spins[0].spin), (Facing::North, Spin::None));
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

/// The floods in 128-bit vectors are built only for other processors, but their parts can be tried here.
#[cfg(target_arch = "x86_64")]
#[test]
fn a_plane_in_halves_shifts_as_one_in_columns() {
    use super::{
        bands::Bands,
        halves::Halves,
        plane::{Columns, Plane},
    };

    fn cells<P: Plane>(stacks: &[Stack; 2], by: (i8, i8)) -> (BTreeSet<(i8, i8)>, bool) {
        let [one, other] = stacks.each_ref().map(P::free_cells);
        let below_the_sky = P::free_cells(&Stack { columns: [!0 << 32; 10] });
        let plane = one.shifted(by).without(other).or(other.without(one)).and(below_the_sky);
        let mut cells = BTreeSet::new();
        plane.for_each(|x, y| _ = cells.insert((x, y)));
        assert_eq!(plane.count() as usize, cells.len());
        (cells, plane.is_empty())
    }
    let stacks = [ragged_stack(1, 24, 50), ragged_stack(2, 24, 50)];
    for by in (-4..=4).flat_map(|dx| (-8..=8).map(move |dy| (dx, dy))) {
        assert_eq!(cells::<Bands<Halves, 2>>(&stacks, by), cells::<Columns>(&stacks, by), "{by:?}");
    }
}

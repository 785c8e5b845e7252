use chainfall_rules::{
    FallSpeed, Handling, Rng, Rules,
    puyo::{Cell, DropSet, Field, MovingPair, Pair, Shape},
};

use crate::puyo::{
    dealt::Dealt,
    hands::Hands,
    reachable,
    spot::{Spot, heights},
};

fn pair() -> Pair {
    "RG".parse().unwrap()
}

fn towers(heights: [usize; 6]) -> Field {
    let mut field = Field::default();
    for (x, height) in heights.into_iter().enumerate() {
        (0..height).for_each(|y| field.set(x, y, Cell::Jammer));
    }
    field
}

fn columns_reached(heights: [usize; 6]) -> Vec<i8> {
    let positions = reachable(&towers(heights), pair(), &Rules::classic());
    (0..6)
        .filter(|&x| positions.iter().flat_map(|position| position.cells()).any(|cell| cell.0 == x))
        .collect()
}

#[test]
fn walls_stop_a_pair_unless_it_can_climb_them() {
    assert_eq!(reachable(&Field::default(), pair(), &Rules::classic()).len(), 22);
    assert_eq!(columns_reached([0, 0, 0, 12, 0, 0]), [0, 1, 2]);
    assert_eq!(columns_reached([0, 0, 11, 12, 0, 0]), [0, 1, 2, 3, 4, 5]);
    assert_eq!(columns_reached([0, 13, 0, 13, 0, 0]), [2]);
    assert_eq!(columns_reached([0, 0, 12, 0, 0, 0]), []);
}

#[test]
fn slow_hands_do_not_reach_what_the_pair_falls_past() {
    let (field, rules) = (towers([0, 0, 0, 0, 10, 0]), Rules::classic());
    let reaches_the_wall = |tap_ticks| {
        let gravity = Some(FallSpeed::ticks_per_row(16));
        let hands = Hands {
            field: &field,
            rules: &rules,
            gravity,
            handling: Handling::default(),
            tap_ticks,
            chords: false,
        };
        hands.routes(MovingPair::spawn(pair(), &field).unwrap()).iter().any(|route| route.position.x == 5)
    };
    assert!(reaches_the_wall(4));
    assert!(!reaches_the_wall(40));
}

#[test]
fn the_search_plans_only_what_buttons_can_do_and_lands_it_as_the_game_does() {
    let (mut rng, rules) = (Rng::new(1, "towers"), Rules::classic());
    for _ in 0..500 {
        let field = towers(std::array::from_fn(|x| 7 + rng.below(if x == 2 { 5 } else { 7 }) as usize));
        let positions = reachable(&field, pair(), &rules);
        for spot in Spot::all(&heights(&field), pair(), 4) {
            let position = positions.iter().find(|&&position| Spot::of(position) == spot);
            let mut locked = field;
            locked.lock(pair(), *position.unwrap_or_else(|| panic!("{spot:?} in {:?}", heights(&field))));
            locked.collapse();
            assert_eq!(spot.place(pair(), field, &heights(&field)), locked);
        }
    }
}

#[test]
fn every_shape_is_planned_only_where_buttons_can_put_it_and_lands_as_in_the_game() {
    let (mut rng, rules) = (Rng::new(1, "towers"), Rules::classic());
    for (&shape, in_the_open) in Shape::ALL.iter().zip([22, 20, 20, 20, 20]) {
        let mut set = DropSet::new([shape; DropSet::LENGTH], &rules.puyo);
        assert_eq!(Spot::all(&[0; 6], set.deal(pair()), 4).len(), in_the_open);
        for _ in 0..200 {
            let field =
                towers(std::array::from_fn(|x| 7 + rng.below(if x / 2 == 1 { 5 } else { 7 }) as usize));
            let (gravity, handling) = (Some(FallSpeed::ticks_per_row(16)), Handling::default());
            let hands = Hands { field: &field, rules: &rules, gravity, handling, tap_ticks: 2, chords: true };
            let moving = MovingPair::deal(pair(), Some(&mut set), &field).unwrap();
            let (routes, heights) = (hands.routes(moving), heights(&field));
            for spot in Spot::all(&heights, moving.piece(), 4) {
                let route = routes.iter().find(|route| route.spot == spot);
                let route = route.unwrap_or_else(|| panic!("{shape:?} at {spot:?} in {heights:?}"));
                let mut locked = field;
                spot.turn(moving.piece()).lock(route.position, &mut locked);
                let fall = locked.collapse();
                assert_eq!(moving.piece().place(spot, field, &heights), locked);
                if heights.iter().all(|&height| height < 12) {
                    let split = moving.piece().split(spot, &heights);
                    assert_eq!(rules.puyo.free_fall(split), fall.ticks(&rules.puyo), "{shape:?} at {spot:?}");
                }
            }
        }
    }
}

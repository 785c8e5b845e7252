use std::collections::BTreeMap;

use chainfall_rules::{
    Button, Buttons, Controller, Handling, Rules, Style,
    mino::{
        Field, Landing, MovingPiece, Piece, Placement, Spin, Stack,
        finesse::{Press, shortest},
    },
};

/// Each press as a player makes it: the button, and for how many ticks it is down.
const PRESSES: [(Button, u32); 7] = [
    (Button::Left, 1),
    (Button::Right, 1),
    (Button::Left, 40),
    (Button::Right, 40),
    (Button::Clockwise, 1),
    (Button::Anticlockwise, 1),
    (Button::HalfTurn, 1),
];

fn spawn(piece: Piece, stack: &Stack, rules: &Rules) -> MovingPiece {
    MovingPiece::spawn_by(piece, stack, rules.mino.movement(false)).unwrap()
}

/// Runs the real ticks of these presses and of a hard drop.
fn play(mut moving: MovingPiece, presses: &[(Button, u32)], stack: &Stack, rules: &Rules) -> Landing {
    let (mut controller, handling) = (Controller::default(), Handling::default());
    for &(button, ticks) in presses.iter().chain(&[(Button::HardDrop, 1)]) {
        for buttons in (0..ticks).map(|_| button.into()).chain([Buttons::NONE]) {
            let actions = controller.read(buttons, true, Style::Mino, &handling, rules);
            moving.tick(&actions, stack, None, &handling, &rules.mino);
        }
    }
    Landing::new(moving.placement, moving.spin)
}

fn as_played(route: &[Press]) -> Vec<(Button, u32)> {
    route.iter().map(|press| (press.button(), if press.is_held() { 99 } else { 1 })).collect()
}

#[test]
fn the_fewest_presses_equal_an_exhaustive_search_for_every_piece_column_and_facing() {
    let stack = Stack::default();
    for name in ["classic", "modern"] {
        let mut rules = Rules::classic();
        rules.apply_named(name).unwrap();
        let mut places = 0;
        for start in Piece::ALL.map(|piece| spawn(piece, &stack, &rules)) {
            let (mut fewest, mut sequences) = (BTreeMap::new(), vec![Vec::new()]);
            for length in 0..=4 {
                for sequence in &sequences {
                    fewest.entry(play(start, sequence, &stack, &rules)).or_insert(length);
                }
                sequences = sequences
                    .iter()
                    .flat_map(|it| PRESSES.map(|press| [&it[..], &[press]].concat()))
                    .collect();
            }
            for (&landing, &length) in &fewest {
                let route = shortest(start.placement, landing, &stack, rules.mino.movement(false)).unwrap();
                assert_eq!(route.len(), length, "{name}: {landing:?} by {route:?}");
                assert_eq!(play(start, &as_played(&route), &stack, &rules), landing);
            }
            places += fewest.len();
        }
        // 9 for the O, 17 each for I, S and Z, and 34 each for the rest.
        assert_eq!(places, 162, "{name}");
    }
}

#[test]
fn soft_drop_is_used_only_where_nothing_else_will_do() {
    let rules = Rules::classic();
    let stack = *Field::from_rows(&["##........", "#...######", "##.#######"]).unwrap().stack();
    let start = spawn(Piece::T, &stack, &rules);
    let slot = Placement { facing: chainfall_rules::mino::Facing::South, x: 2, y: 1, ..start.placement };
    let goal = Landing::new(slot, Spin::Full);
    let route = shortest(start.placement, goal, &stack, rules.mino.movement(false)).unwrap();
    assert!(route.contains(&Press::SoftDrop));
    assert_eq!(play(start, &as_played(&route), &stack, &rules), goal);
}

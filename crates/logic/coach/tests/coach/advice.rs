use std::ops::ControlFlow;

use chainfall_coach::{Layout, Move, Potential, Prospect, Situation, Turn, review};
use chainfall_rules::{
    Rules, Style,
    mino::{Facing, Landing, Piece, Placement, Spin},
    puyo::{Direction, Position},
    tray::{Incoming, Readiness},
};

use crate::layout;

const SLOT: &str = r#"{"style":"mino","field":["JJJJ......","LLL...OOZZ","IIII.OOSSZ"],"queue":["T"]}"#;
const STAIRS: &str = r#"{"style":"puyo","field":[".GBY..",".RGBY.",".RGBY.",".RGBY."],"queue":["RR"]}"#;

fn slot() -> Situation {
    Situation::new(layout(SLOT))
}

#[test]
fn the_hints_differ_and_the_first_takes_an_open_slot() {
    let (situation, rules) = (slot(), Rules::classic());
    let hints = situation.hints(3, &rules);
    assert!(
        matches!(hints[0].prospect, Prospect::Clear { clear, pieces: 1 } if (clear.lines, clear.spin) == (2, Spin::Full))
    );
    let tiles: Vec<_> = hints.iter().map(|hint| situation.layout.tiles_of(hint.step)).collect();
    assert!(tiles[0] != tiles[1] && tiles[1] != tiles[2] && tiles[0] != tiles[2]);
}

#[test]
fn under_attack_the_hint_is_to_fire() {
    let mut situation = Situation::new(layout(STAIRS));
    situation.tray.push(Incoming::new(30, 1, Style::Puyo, Readiness::Ready));
    assert_eq!(situation.hints(3, &Rules::classic())[0].prospect, Prospect::Chain { links: 4, pairs: 1 });
}

#[test]
fn a_board_with_no_pieces_gets_no_hints() {
    for style in Style::ALL {
        assert_eq!(Situation::new(Layout::empty(style)).hints(3, &Rules::classic()), []);
    }
}

#[test]
fn a_field_tells_its_longest_chain() {
    let Layout::Puyo(stairs) = layout(&STAIRS.replace('R', "P")) else { unreachable!() };
    let Some(Potential::Triggered(trigger)) = Potential::of(stairs.field, &Rules::classic()) else {
        panic!()
    };
    assert_eq!((trigger.chain.links, trigger.column, trigger.puyos), (4, 0, 1));
}

#[test]
fn a_review_lists_the_blunder_and_not_the_good_moves() {
    let rules = Rules::classic();
    let good = Turn { played: slot().hints(1, &rules)[0].step, situation: slot() };
    let covering = Placement { piece: Piece::T, facing: Facing::North, x: 4, y: 3 };
    let mut turns = vec![good.clone(); 6];
    turns[4].played = Move::Mino(Landing::new(covering, Spin::None));

    let mistakes = review(&turns, &rules, |_, _| ControlFlow::Continue(())).unwrap();
    assert_eq!(mistakes.iter().map(|it| (it.turn, it.better.step)).collect::<Vec<_>>(), [(4, good.played)]);
    assert_eq!(review(&turns, &rules, |_, _| ControlFlow::Break(())), None);
}

#[test]
fn a_review_sees_a_chain_that_was_not_fired_in_time() {
    let mut situation = Situation::new(layout(STAIRS));
    situation.tray.push(Incoming::new(30, 1, Style::Puyo, Readiness::Ready));
    let turns = [Turn { situation, played: Move::Puyo(Position { x: 5, y: 0, direction: Direction::Up }) }];
    let mistakes = review(&turns, &Rules::classic(), |_, _| ControlFlow::Continue(())).unwrap();
    assert_eq!(mistakes[0].cost() / 1000, 33, "this 4-chain makes 2340 points");
}

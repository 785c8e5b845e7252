use std::ops::ControlFlow;

use chainfall_coach::{Layout, Move, Potential, Prospect, Situation, Turn, review};
use chainfall_rules::{
    Handling, Rules, Style,
    jammer::Margin,
    mino::{Facing, Landing, Piece, Placement, Spin},
    puyo::{Direction, Position},
    sight::{BoardSight, Play},
    tray::{Incoming, Readiness, Tray},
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
    assert_eq!(mistakes[0].cost() / 1000, 33 + 30, "this 4-chain makes 2340 points, and an all clear");
}

const fn upright(x: i8, y: i8) -> Move {
    Move::Puyo(Position { x, y, direction: Direction::Up })
}

fn value_of(step: Move, situation: &Situation, rules: &Rules) -> i64 {
    let (hints, tiles) = (situation.hints(usize::MAX, rules), |step| situation.layout.tiles_of(step));
    let same = |other| tiles(other).iter().all(|tile| tiles(step).contains(tile));
    hints.iter().find(|hint| same(hint.step)).unwrap().value
}

/// A board of a game against puyo, as `change` leaves it.
fn in_a_game(text: &str, change: impl FnOnce(&mut BoardSight)) -> Situation {
    let rules = Rules::classic();
    let mut board = BoardSight {
        play: chainfall_formats::Position::from(layout(text)).into(),
        pieces: 0,
        tray: Tray::default(),
        rate: rules.jammer.rate,
        rest: 0,
        margin: Margin::NEVER,
        stored: 0,
        gravity: None,
        handling: Handling::default(),
        hurried: false,
    };
    change(&mut board);
    Situation::of(board, Some(Style::Puyo), &rules)
}

#[test]
fn an_all_clear_is_valued_with_its_bonus_whether_now_or_in_sight() {
    let (rules, mut richer) = (Rules::classic(), Rules::classic());
    richer.puyo.all_clear_jammers += 10;
    let stairs = Situation::new(layout(STAIRS));
    assert_eq!(value_of(upright(0, 0), &stairs, &richer) - value_of(upright(0, 0), &stairs, &rules), 10_000);
    let opening = Situation::new(layout(r#"{"style":"puyo","queue":["RR","RR","GB"]}"#));
    assert_eq!(opening.hints(1, &rules)[0].prospect, Prospect::Chain { links: 1, pairs: 2 });
    assert_eq!(opening.hints(1, &richer)[0].value - opening.hints(1, &rules)[0].value, 10_000);
}

#[test]
fn a_review_lists_no_all_clear_nor_the_way_to_it_but_lists_one_that_was_missed() {
    let rules = Rules::classic();
    let listed = |text: &str, moves: &[Move]| {
        let (mut layout, mut turns) = (layout(text), Vec::new());
        for &played in moves {
            turns.push(Turn { situation: Situation::new(layout.clone()), played });
            layout.play(played, &rules);
        }
        review(&turns, &rules, |_, _| ControlFlow::Continue(())).unwrap().len()
    };
    assert_eq!(listed(STAIRS, &[upright(0, 0)]), 0);
    let earlier = r#"{"style":"puyo","field":[".GB...",".RGB..",".RGBY.",".RGBY."],"queue":["YY","RR"]}"#;
    assert_eq!(listed(earlier, &[upright(4, 2), upright(0, 0)]), 0);
    assert_eq!(
        listed(r#"{"style":"puyo","field":["RR...."],"queue":["RR","GB","YY"]}"#, &[upright(5, 0)]),
        1
    );
}

#[test]
fn a_chain_is_valued_at_the_rate_in_force_and_with_a_waiting_bonus() {
    let value = |rate, all_clear| {
        let situation = in_a_game(r#"{"style":"puyo","field":["RR...B"],"queue":["RR"]}"#, |board| {
            board.tray.push(Incoming::new(30, 1, Style::Puyo, Readiness::Ready));
            board.rate = rate;
            let Play::Puyo(play) = &mut board.play else { unreachable!() };
            play.all_clear = all_clear;
        });
        [upright(2, 0), upright(4, 0)].map(|step| value_of(step, &situation, &Rules::classic()))
    };
    assert_eq!([value(40, false), value(10, false), value(10, true)], [[1000, 0], [4000, 0], [34_000, 0]]);
}

#[test]
fn a_mino_board_is_valued_with_what_its_gauge_holds() {
    let best = |stored| in_a_game(SLOT, |board| board.stored = stored).hints(1, &Rules::classic())[0].value;
    assert!(best(10) > best(0));
}

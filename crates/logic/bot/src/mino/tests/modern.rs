//! The CPU under the `modern` rules.

use chainfall_rules::{
    Button, Buttons, FallSpeed, Handling, Queue, Rules, Style,
    mino::{Facing, Landing, Piece, Placement, Rows, Spin, Stack},
    ruleset::BUILT_IN,
    tray::{Incoming, Readiness},
};

use super::{Board, CAVES, handling, position};
use crate::{
    Level,
    mino::{
        Budget, Pilot, Position, advise,
        judge::{Judge, Move, Outcome},
        suggest,
        training::{Network, play_alone_under},
    },
};

/// Four rows that wait for an I at the right.
const WELL: [&str; 5] = ["J.........", "#########.", "#########.", "#########.", "#########."];
const INTO_THE_WELL: Placement = Placement { piece: Piece::I, facing: Facing::East, x: 8, y: 2 };

pub(super) fn built_in(name: &str) -> Rules {
    let mut rules = Rules::classic();
    rules.apply_toml(name, BUILT_IN.iter().find(|(known, _)| *known == name).unwrap().1).unwrap();
    rules
}

fn board(rows: &[&str], queue: Queue<Piece>, handling: Handling, seconds: u64) -> Board {
    let rules = built_in("modern");
    let gravity = FallSpeed::by_rule(Style::Mino, &rules);
    let mut board = Board::under(rules, rows, queue, handling, gravity);
    board.sight.ticks += seconds * 60;
    board
}

fn outcome(position: &Position, placement: Placement, rules: &Rules) -> Outcome {
    let judge = Judge::new(position, rules, Network::trained_for(rules));
    judge.play(&judge.root(), Move { hold: false, landing: Landing::new(placement, Spin::None) })
}

fn attacked(rows: &[&str], pieces: &str, lines: u64) -> Position {
    let mut position = position(rows, pieces);
    position.opponent = Some(Style::Mino);
    position.incoming = vec![Incoming::new(lines, 1, Style::Mino, Readiness::Ready)];
    position
}

#[test]
fn the_pilot_reaches_every_landing_and_presses_the_half_turn() {
    let (movement, mut pressed) = (built_in("modern").mino.movement(false), Buttons::NONE);
    for (handling, tap_gap) in [(Handling::default(), 0), (handling(4, 1, 40), 6)] {
        for piece in Piece::ALL {
            let mut landings = Vec::new();
            position(&CAVES, "").stack.landings_by(piece, movement, &mut landings);
            for landing in landings {
                let mut board = board(&CAVES, Queue::fixed([piece]), handling, 0);
                let mut pilot = Pilot::with_tap_gap(tap_gap);
                pilot.aim(&board.sight, landing);
                let locked = (0..1000).find_map(|_| {
                    let buttons = pilot.buttons(&board.sight);
                    pressed = pressed.iter().chain(buttons.iter()).collect();
                    board.tick(buttons)
                });
                assert_eq!(locked, Some(landing));
            }
        }
    }
    assert!(pressed.contains(Button::HalfTurn));
}

#[test]
fn every_level_keeps_clearing_as_gravity_rises() {
    for level in Level::ALL {
        for seconds in [150, 400, 7200] {
            let mut board = board(&[], Queue::dealt(3, &Rules::classic()), Handling::default(), seconds);
            board.play(level, 40);
            assert!(board.lines >= 5, "{level:?} cleared {} from {seconds} s on", board.lines);
        }
    }
}

#[test]
fn the_weights_follow_the_rules_and_make_more_of_them() {
    for name in ["classic", "tournament"] {
        assert!(std::ptr::eq(Network::trained_for(&built_in(name)), Network::built_in()));
    }
    let rules = built_in("modern");
    let [released, own] = [Network::built_in(), Network::trained_for(&rules)]
        .map(|network| play_alone_under(&rules, network, 1, 1000, 16));
    assert!(own.0 > released.0 && own.1 == 0, "{own:?} against {released:?}");
}

#[test]
fn a_clear_counts_its_garbage_its_ren_and_the_lateness() {
    let (mut position, rules) = (position(&WELL, "I"), built_in("modern"));
    let attack = |position: &Position| outcome(position, INTO_THE_WELL, &rules).attack;
    assert_eq!(attack(&position), 4);
    position.garbage_rows = Rows(0b1_0001);
    assert_eq!(attack(&position), 5);
    assert_eq!(outcome(&position, INTO_THE_WELL, &rules).node.garbage, Rows(1));
    position.streak.clears = 2;
    assert_eq!(attack(&position), 7);
    position.lateness = 7500;
    assert_eq!(attack(&position), 13);
}

#[test]
fn it_releases_a_surge_to_save_itself_and_not_for_nothing() {
    let (rules, mut rows) = (built_in("modern"), vec!["########.."]);
    rows.extend(["#.########"; 16]);
    let mut position = attacked(&rows, "OOOOOO", 12);
    (position.locks, position.streak.difficult, position.streak.back_to_backs) = (50, true, 12);
    let best = suggest(&position, &rules, Level::MAX).0.swap_remove(0);
    assert_eq!((best.step.attack, best.loses), (12, false));

    let mut calm = attacked(&WELL, "TIOSZL", 0);
    calm.streak = position.streak;
    calm.streak.back_to_backs = 3;
    let best = suggest(&calm, &rules, Level::MAX).0.swap_remove(0);
    assert_eq!(best.best_clear().map(|(_, step)| step.clear.back_to_back), Some(true));
}

#[test]
fn the_opening_cancels_double_until_more_has_been_sent_than_waits() {
    let rules = built_in("modern");
    for (locks, sent, cancelled) in [(13, 10, 8), (14, 0, 4), (0, 11, 4)] {
        let position = Position { locks, sent, ..attacked(&WELL, "I", 10) };
        let node = outcome(&position, INTO_THE_WELL, &rules).node;
        assert_eq!((node.settled, node.buried, node.sent), (cancelled, 0, 0));
    }
}

#[test]
fn eight_lines_rise_after_a_lock_that_clears_nothing() {
    let flat = Placement { piece: Piece::I, facing: Facing::North, x: 4, y: 4 };
    let position = attacked(&WELL, "I", 11);
    assert_eq!(outcome(&position, flat, &built_in("modern")).node.buried, 8);
    assert_eq!(outcome(&position, flat, &Rules::classic()).node.buried, 11);
}

#[test]
fn a_high_lock_does_not_lose_and_a_clear_lets_the_next_piece_clutch() {
    let rules = built_in("modern");
    let high = Placement { piece: Piece::O, facing: Facing::North, x: 0, y: 20 };
    let tower = position(&["##........"; 20], "O");
    assert!(outcome(&tower, high, &Rules::classic()).lost && !outcome(&tower, high, &rules).lost);

    let mut blocked =
        Position::new(Stack { columns: [0, 0, 0, 0, (1 << 23) - 1, 0, 0, 0, 0, 0] }, vec![Piece::T]);
    assert_eq!(advise(&blocked, &rules, Budget::Quick), []);
    blocked.streak.clears = 1;
    assert!(!advise(&blocked, &rules, Budget::Quick).is_empty());
}

#[test]
fn its_tactics_apply_only_against_a_real_mino_board() {
    let (rules, mut position) = (built_in("modern"), attacked(&WELL, "I", 0));
    let gain = |position: &Position| {
        let [released, own] = [Network::built_in(), Network::trained_for(&rules)].map(|network| {
            let judge = Judge::new(position, &rules, network);
            judge
                .play(&judge.root(), Move { hold: false, landing: Landing::new(INTO_THE_WELL, Spin::None) })
                .reward
        });
        own - released
    };
    assert_eq!(gain(&position), 0);
    position.opponent_room = Some(20);
    assert!(gain(&position) > 0, "an attack's hole is worth something");
}

//! The arithmetic of the `modern` rule set.

use chainfall_rules::{
    Actions, FallSpeed, Handling, Rng, Rules, Style,
    attack::ClearAttack,
    mino::{Cell, Clear, ClearScore, Field, MovingPiece, Piece, Spin, Stack, Streak},
    tray::{Incoming, Readiness, Tray},
};

fn modern() -> Rules {
    let mut rules = Rules::classic();
    rules.apply_named("modern").unwrap();
    rules
}

/// A clear after so many difficult ones in a row, at this REN.
fn clear(lines: u8, spin: Spin, perfect: bool, (difficult, ren): (u32, u32)) -> Clear {
    let mut streak = Streak::default();
    (0..difficult).for_each(|_| _ = streak.record(4, Spin::None, false));
    streak.clears = ren;
    streak.record_by(lines, spin, perfect, &modern().mino)
}

fn parts(clear: Clear, seconds: u64) -> [u32; 5] {
    let rules = modern();
    ClearAttack::new(&clear, Style::Mino, rules.mino_attack.lateness(60 * seconds), &rules).parts()
}

#[test]
fn a_streak_of_five_or_more_releases_a_surge_in_three_parts() {
    let surge = |streak| parts(clear(2, Spin::None, false, (streak, 0)), 0);
    assert_eq!(
        [4, 5, 6, 7, 9].map(surge),
        [[0, 0, 0, 1, 0], [1, 1, 2, 1, 0], [2, 2, 1, 1, 0], [2, 2, 2, 1, 0], [3, 3, 2, 1, 0]]
    );
    assert_eq!(parts(clear(1, Spin::None, true, (9, 0)), 0), [0, 0, 0, 1, 5], "a perfect clear is difficult");
}

#[test]
fn single_lines_follow_the_logarithm() {
    let lines = |ren| parts(clear(1, Spin::None, false, (0, ren)), 0)[3];
    for (expected, from) in (1..).zip([2, 6, 16, 43, 118]) {
        assert_eq!([lines(from - 1), lines(from)], [expected - 1, expected]);
    }
}

#[test]
fn the_late_multiplier_is_divided_once_and_spares_the_garbage_bonus() {
    // At 305 s it is 2, and at 242.5 s one and a half.
    let mut quad = clear(4, Spin::None, true, (1, 1));
    quad.garbage_lines = 3;
    assert_eq!([parts(quad, 180), parts(quad, 305)], [[0, 0, 0, 6 + 1, 5], [0, 0, 0, 12 + 1, 10]]);
    assert_eq!(parts(clear(1, Spin::None, false, (6, 5)), 305), [3, 3, 4, 3, 0]);
    assert_eq!(parts(clear(1, Spin::None, false, (0, 1)), 9000), [0; 5], "the logarithm starts at REN 2");
    let formula = ClearAttack::new(&quad, Style::Mino, 7500, &modern()).to_string();
    assert_eq!(formula, "((table 4 + B2B 1) × (4 + REN 1) / 4) × 15000 / 7500 + garbage 1 + perfect 10 = 23");
}

#[test]
fn against_puyo_the_classic_table_stands() {
    let rules = modern();
    let lines = |clear| ClearAttack::new(&clear, Style::Puyo, 7500, &rules).total();
    assert_eq!([1, 2, 3].map(|count| lines(clear(count, Spin::Mini, false, (0, 0)))), [0, 1, 2]);
    assert_eq!(
        [lines(clear(2, Spin::None, false, (9, 7))), lines(clear(4, Spin::None, true, (0, 0)))],
        [3, 6]
    );
}

#[test]
fn a_mini_of_three_lines_scores_as_a_plain_one() {
    let points = |lines| ClearScore::new(clear(lines, Spin::Mini, false, (0, 0)), &modern().mino).points;
    assert_eq!([0, 1, 2, 3].map(points), [100, 200, 400, 500]);
}

#[test]
fn the_fall_is_exact_in_120000ths_of_a_row() {
    let (rules, stack) = (modern(), Stack::default());
    for start in [0, 7000, 7200, 12_345, 40_000] {
        let mut moving = MovingPiece::spawn_by(Piece::O, &stack, rules.mino.movement(false)).unwrap();
        let mut fallen = 120_000 - 4800;
        for elapsed in start..start + 1200_u64 {
            moving.keep_time(elapsed, &rules.mino);
            let gravity = Some(FallSpeed::by_rule(Style::Mino, &rules));
            moving.tick(&Actions::default(), &stack, gravity, &Handling::default(), &rules.mino);
            fallen += 2400 + 7 * elapsed.saturating_sub(7200);
            assert_eq!(moving.placement.y as u64, 21_u64.saturating_sub(fallen / 120_000), "tick {elapsed}");
        }
    }
}

#[test]
fn an_attack_keeps_its_hole_from_lock_to_lock_and_the_next_may_repeat_it() {
    let (rules, mut repeats) = (modern(), 0);
    for seed in 0..200 {
        let (mut tray, mut field, mut rng) = (Tray::default(), Field::default(), Rng::new(seed, "test"));
        [11, 2]
            .into_iter()
            .for_each(|lines| tray.push_apart(Incoming::new(lines, 1, Style::Mino, Readiness::Ready)));
        assert_eq!([(); 2].map(|()| tray.raise_into(&mut field, &mut rng, &rules)), [(8, true), (5, true)]);
        let holes: Vec<_> = (0..13).map(|y| (0..10).position(|x| field.get(x, y) == Cell::Empty)).collect();
        assert!(holes[0] == holes[1] && holes[2..].iter().all(|&hole| hole == holes[2]), "{holes:?}");
        repeats += u32::from(holes[1] == holes[2]);
    }
    assert!((8..40).contains(&repeats), "{repeats} of 200");
}

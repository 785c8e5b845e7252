use chainfall_rules::TICKS_PER_SECOND;

use crate::games::{play, play_at};

#[test]
fn each_level_keeps_its_pace_with_no_delays() {
    for level in 1..=5 {
        let [usual, modern] = ["classic", "modern"].map(|rules| {
            let seconds = if level == 5 { 40 } else { 170 };
            let game = play(&[&format!("mino:cpu{level}")], 1, |request| {
                request.rule_set = Some(rules.into());
                request.tick_limit = Some(seconds * u64::from(TICKS_PER_SECOND));
            });
            assert!(!game.players[0].topped_out, "level {level} under {rules}");
            game.players[0].pieces
        });
        assert!(usual.abs_diff(modern) * 100 <= usual * 15, "level {level}: {modern} pieces, not {usual}");
    }
}

#[test]
fn a_cpu_that_is_held_to_a_slow_pace_still_steers_under_rising_gravity() {
    let game = play_at(Some(0.5), &["mino:cpu3"], 1, |request| {
        (request.rule_set, request.tick_limit) =
            (Some("modern".into()), Some(100 * u64::from(TICKS_PER_SECOND)));
        request.assignments.push("mino.speed_up_seconds=0".into());
    });
    let player = &game.players[0];
    assert!(!player.topped_out && (50..100).contains(&player.pieces), "{player:?}");
}

#[test]
fn each_level_beats_the_one_two_below() {
    for level in 3..=5 {
        let seats = [level, level - 2].map(|level| format!("mino:cpu{level}"));
        let game = play(&[&seats[0], &seats[1]], 1, |request| request.rule_set = Some("modern".into()));
        assert_eq!(game.winner, Some(1), "level {level}");
    }
}

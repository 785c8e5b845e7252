use chainfall_core::MatchRequest;
use chainfall_driver::PlayerResult;

use crate::games::play;

fn alone(seat: &str, seed: u64, change: impl FnOnce(&mut MatchRequest)) -> PlayerResult {
    let mut result = play(&[seat], seed, |request| {
        request.piece_limit = Some(50);
        change(request);
    });
    result.players.remove(0)
}

#[test]
fn level_5_fires_a_long_chain_within_50_pairs() {
    for seed in 1..=2 {
        let player = alone("puyo:cpu5", seed, |_| {});
        assert!(player.best_chain >= 10 && player.best_chain_points >= 70_000, "{player:?}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for level in 2..=5 {
        let seats = [level, level - 1].map(|level| format!("puyo:cpu{level}"));
        let wins = (1..=3).filter(|&seed| play(&[&seats[0], &seats[1]], seed, |_| {}).winner == Some(1));
        assert!(wins.count() >= 2, "level {level}");
    }
}

#[test]
fn it_beats_a_weaker_mino_cpu() {
    assert_eq!(play(&["puyo:cpu4", "mino:cpu2"], 1, |_| {}).winner, Some(1));
}

#[test]
fn it_chains_under_other_rules() {
    let changes = [
        "puyo.hard_drop=false",
        "puyo.colours=3",
        "puyo.colours=5",
        "puyo.pop_size=3",
        "puyo.pop_size=5",
        "puyo.next=0",
        "puyo.next=7",
        "puyo.fall_ticks=2",
        "puyo.spawn_ticks=0",
        "puyo.lock_ticks=0",
        "puyo.max_lifts=1",
    ];
    for change in changes {
        let player = alone("puyo:cpu4", 1, |request| request.assignments.push(change.into()));
        assert!(player.best_chain >= 5, "{change}: {player:?}");
    }
}

#[test]
fn handling_does_not_change_what_it_builds() {
    for rules in ["classic", "tournament"] {
        let with_handling = |odd: bool| {
            let player = alone("puyo:cpu4", 1, |request| {
                request.rule_set = Some(rules.into());
                let handling = &mut request.seats[0].handling;
                if odd {
                    (handling.shift_delay, handling.shift_repeat) = (Some(1), Some(0));
                    (handling.soft_drop_factor, handling.drop_guard_ticks) = (Some(0), 30);
                }
            });
            (player.best_chain, player.best_chain_points)
        };
        assert_eq!(with_handling(true), with_handling(false), "{rules}");
    }
}

#[test]
fn a_game_is_the_same_from_either_seat() {
    let [first, second] =
        [["puyo:cpu4", "puyo:cpu3"], ["puyo:cpu3", "puyo:cpu4"]].map(|seats| play(&seats, 7, |_| {}));
    assert_eq!((first.ticks, first.players[0].score), (second.ticks, second.players[1].score));
}

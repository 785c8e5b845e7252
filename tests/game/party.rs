//! Three and four seats, teams and Swap on the command line.

use serde_json::Value;

use crate::support::Sandbox;

const FOUR: &str =
    "--p1 puyo:cpu1 --p2 mino:cpu3 --p3 mino:cpu1 --p4 puyo:cpu2 --set jammer.margin_seconds=0";

fn of_players(line: &Value, key: &str) -> Vec<u64> {
    line["players"].as_array().unwrap().iter().map(|player| player[key].as_u64().unwrap()).collect()
}

#[test]
fn four_seats_are_placed_and_all_that_is_sent_is_received() {
    for mode in ["versus", "swap"] {
        let sandbox = Sandbox::new();
        let line =
            sandbox.run(&format!("match {FOUR} --mode {mode} --p4-rate 50 --record games")).lines().remove(0);
        let mut places = of_players(&line, "place");
        assert_eq!(places[line["winner"].as_u64().unwrap() as usize - 1], 1);
        places.sort_unstable();
        assert_eq!(places, [1, 2, 3, 4]);
        let [sent, received] = ["sent", "received"].map(|key| of_players(&line, key).iter().sum::<u64>());
        assert!(sent > 0 && sent == received && line["players"][0].get("team").is_none());
        assert_eq!(sandbox.run("replay games/1.replay --verify").lines()[0]["players"], line["players"]);
    }
}

#[test]
fn a_team_shares_the_first_place_and_its_first_seat_is_the_winner() {
    let line = Sandbox::new().run(&format!("match {FOUR} --teams 1,7,1,7")).lines().remove(0);
    let places = of_players(&line, "place");
    assert_eq!((&line["winner"], of_players(&line, "team")), (&2.into(), vec![1, 7, 1, 7]));
    assert!(places[1] == 1 && places[3] == 1 && places[0] > 1 && places[2] > 1);
}

#[test]
fn a_table_that_cannot_play_is_refused_with_the_reason() {
    let cases = [
        (format!("{FOUR} --teams 1,2"), 1, "one number for each of the 4 seat(s), not 2"),
        (format!("{FOUR} --teams 1,1,1,1"), 1, "every seat is on one team"),
        (format!("{FOUR} --teams 1,a,2,2"), 2, "such as 1,1,2,2"),
        (format!("{FOUR} --set versus.targeting=everyone"), 1, "only where all seats have one style"),
        (format!("{FOUR} --set versus.targeting=nobody"), 1, "one of rotate, payback, everyone"),
        ("--p1 puyo:cpu1 --p3 puyo:cpu1".into(), 2, "--p2"),
        ("--p1 puyo:cpu1 --mode swap".into(), 1, "takes 2 to 4 seat(s), not 1"),
        ("--p1 puyo:cpu1 --p2 puyo:cpu1 --mode swap --mod fever".into(), 1, "cannot be played in mino style"),
    ];
    for (arguments, status, message) in cases {
        Sandbox::new().run(&format!("match {arguments}")).failed_with(status, message);
    }
}

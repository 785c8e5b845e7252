//! `host` and `join` as real processes, on loopback.

use serde_json::Value;

use crate::support::{
    Sandbox,
    room::{Host, essentials},
};

#[test]
fn two_processes_finish_a_round_with_the_same_checksum_and_replays_that_verify() {
    let sandbox = Sandbox::new();
    let host =
        Host::start(&sandbox, "--p1 puyo:cpu1 --seed 7 --set jammer.margin_seconds=0 --fast --record a");
    let guest = host.join(&sandbox, "--p1 mino:cpu3 --fast --record b");
    assert_eq!(guest.status, Some(0), "{guest:?}");
    let (host, guest) = (host.result(), guest.lines().remove(0));
    assert_eq!(essentials(&host), essentials(&guest));
    assert_eq!((&host["seed"], &host["ending"]), (&7.into(), &"knockout".into()));

    for folder in ["a", "b"] {
        let verified = sandbox.run(&format!("replay {folder}/7.replay --verify")).lines().remove(0);
        assert_eq!(essentials(&verified), essentials(&host));
    }
}

#[test]
fn a_guest_that_is_killed_forfeits() {
    let sandbox = Sandbox::new();
    let mut host = Host::start(&sandbox, "--p1 puyo:cpu1");
    let mut guest = host.admit(&sandbox, "Bo", "--p1 mino:cpu1 --record b");
    guest.wait_for(&sandbox.path("b/1.replay"));
    let third = host.join(&sandbox, "--p1 mino:cpu1");
    drop(guest);
    third.failed_with(1, "the room is full");

    let result = host.result();
    assert_eq!((&result["winner"], &result["players"][1]["forfeit"]), (&1.into(), &"connection lost".into()));
}

#[test]
fn four_processes_in_teams_play_on_without_one_that_is_killed_and_agree_with_a_late_spectator() {
    let sandbox = Sandbox::new();
    let mut host = Host::start(
        &sandbox,
        "--p1 puyo:cpu1 --teams 1,1,2,2 --set jammer.margin_seconds=0 --fast --record a",
    );
    let mate = host.admit(&sandbox, "Bo", "--p1 mino:cpu2 --fast");
    // It alone keeps to real time, so the round is still young when it is killed.
    let mut victim = host.admit(&sandbox, "Cy", "--p1 puyo:cpu2 --record c");
    let rival = host.admit(&sandbox, "Di", "--p1 mino:cpu1 --fast");
    victim.wait_for(&sandbox.path("c/1.replay"));
    let spectator = host.admit(&sandbox, "Ed", "--watch");
    drop(victim);

    let result = host.result();
    let standings = |result: &Value| {
        [0, 1, 2, 3].map(|seat| ["place", "team", "score"].map(|key| result["players"][seat][key].clone()))
    };
    assert_eq!(
        (&result["ending"], &result["players"][2]["forfeit"]),
        (&"knockout".into(), &"connection lost".into())
    );
    assert_eq!(result["players"][2]["place"], if result["winner"] == 3 { 1 } else { 4 });
    let verified = sandbox.run("replay a/1.replay --verify").lines().remove(0);
    for other in [mate.result(), rival.result(), spectator.result(), verified] {
        assert_eq!((essentials(&other), standings(&other)), (essentials(&result), standings(&result)));
    }
}

#[test]
fn three_processes_agree_on_a_round_of_swap() {
    let sandbox = Sandbox::new();
    let mut host = Host::start(&sandbox, "--p1 puyo:cpu2 --players 3 --mode swap --max-seconds 30 --fast");
    let guests = ["Bo", "Cy"].map(|name| host.admit(&sandbox, name, "--p1 mino:cpu1 --fast"));
    let result = host.result();
    assert_eq!(result["players"].as_array().unwrap().len(), 3);
    guests.into_iter().for_each(|guest| assert_eq!(essentials(&guest.result()), essentials(&result)));
}

#[test]
fn a_line_up_that_makes_no_game_is_refused() {
    let sandbox = Sandbox::new();
    for (arguments, status, named) in [
        ("--players 5", 2, "2..=4"),
        ("--players 3 --teams 1,1,2,2", 1, "each of the 3 seat(s), not 4"),
        ("--teams 1,2,3,4,5", 1, "each of the 4 seat(s), not 5"),
        ("--teams 1,1,1", 1, "one team"),
        ("--players 3 --mode sprint", 1, "not 3"),
    ] {
        let ran = sandbox.run(&format!("host --headless --listen 127.0.0.1:0 --p1 mino:cpu1 {arguments}"));
        ran.failed_with(status, named);
    }
}

#[test]
fn what_keeps_two_players_apart_is_named() {
    let sandbox = Sandbox::new();
    let mut host = Host::start(&sandbox, "--p1 puyo:cpu1 --mode fever --code plum");
    for (arguments, named) in [
        ("--p1 puyo:cpu1", "the room code is wrong"),
        ("--p1 mino:cpu1 --code plum", "cannot be played in mino style"),
        (
            "--p1 puyo:cpu1 --code plum --set fever.gauge=3",
            "`fever.gauge` is 7 for the host but 3 for the guest",
        ),
    ] {
        host.join(&sandbox, arguments).failed_with(1, named);
        host.says(named);
    }
    sandbox
        .run(&format!("host --headless --p1 puyo:cpu1 --listen {}", host.address))
        .failed_with(1, "already in use");
    sandbox.run("join 127.0.0 --headless --p1 puyo:cpu1").failed_with(1, "`127.0.0` is not an address");
    host.join(&sandbox, "--p1 puyo").failed_with(2, "needs a CPU");
}

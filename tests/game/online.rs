//! `host` and `join` as real processes, on loopback.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    io::{BufRead, BufReader, Lines, Read},
    process::{Child, ChildStderr, Stdio},
};

use serde_json::Value;

use crate::support::{Ran, Sandbox};

/// A running `host --headless`, which is killed if the test fails.
struct Host {
    process: Child,
    messages: Lines<BufReader<ChildStderr>>,
    address: String,
}

impl Host {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut command = sandbox.command(&format!("host --headless --listen 127.0.0.1:0 {arguments}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let messages = BufReader::new(process.stderr.take().unwrap()).lines();
        let mut host = Self { process, messages, address: String::new() };
        host.address = host.says("listening on").rsplit(' ').next().unwrap().into();
        host
    }

    /// Waits for a message.
    fn says(&mut self, wanted: &str) -> String {
        self.messages.by_ref().map(Result::unwrap).find(|line| line.contains(wanted)).expect(wanted)
    }

    fn join(&self, sandbox: &Sandbox, arguments: &str) -> Ran {
        sandbox.run(&format!("join {} --headless {arguments}", self.address))
    }

    fn result(mut self) -> Value {
        let mut text = String::new();
        self.process.stdout.take().unwrap().read_to_string(&mut text).unwrap();
        assert!(self.process.wait().unwrap().success());
        serde_json::from_str(&text).unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn essentials(result: &Value) -> [&Value; 5] {
    ["seed", "winner", "ending", "ticks", "checksum"].map(|key| &result[key])
}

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
    let host = Host::start(&sandbox, "--p1 puyo:cpu1");
    let mut guest = sandbox
        .command(&format!("join {} --headless --p1 mino:cpu1 --record b", host.address))
        .spawn()
        .unwrap();
    // Its replay is there from the first tick.
    while !sandbox.path("b/1.replay").exists() && guest.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let third = host.join(&sandbox, "--p1 mino:cpu1");
    guest.kill().unwrap();
    guest.wait().unwrap();
    third.failed_with(1, "the room is full");

    let result = host.result();
    assert_eq!((&result["winner"], &result["players"][1]["forfeit"]), (&1.into(), &"connection lost".into()));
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

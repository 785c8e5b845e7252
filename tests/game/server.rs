//! `host --server`, `join LINK` and `queue` as real processes, with the real server on loopback.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    thread,
    time::Duration,
};

use chainfall_server::{RatedTerms, Running as Server};
use serde_json::{Value, json};

use crate::support::{
    Sandbox,
    proxy::{Outage, Proxy},
    room::{Host, essentials},
};

fn server() -> (Server, String) {
    let server = Server::on_loopback(&Default::default()).unwrap();
    let url = server.url();
    (server, url)
}

fn get(url: &str, path: &str) -> String {
    let mut stream = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn three_processes_meet_by_a_link_and_agree_with_a_spectator() {
    let (sandbox, (_server, url)) = (Sandbox::new(), server());
    let arguments = "--room plum --players 3 --p1 puyo:cpu2 --set jammer.margin_seconds=0 --fast --record a";
    let mut host = Host::on_server(&sandbox, &url, arguments);
    assert_eq!(host.address, format!("{url}/r/plum"));
    let seats = [("Ed", "--watch"), ("Bo", "--p1 mino:cpu1 --fast"), ("Cy", "--p1 puyo:cpu1 --fast")];
    let others = seats.map(|(name, arguments)| host.admit(&sandbox, name, arguments));

    host.says("waited for others in");
    let result = host.result();
    assert_eq!((result["players"].as_array().unwrap().len(), &result["ending"]), (3, &"knockout".into()));
    let verified = sandbox.run("replay a/1.replay --verify").lines().remove(0);
    for other in others.map(|other| other.result()).into_iter().chain([verified]) {
        assert_eq!(essentials(&other), essentials(&result));
    }
}

#[test]
fn two_processes_play_a_rated_match_that_the_server_confirms() {
    let mut terms = RatedTerms::default();
    terms.rated_set.push("jammer.margin_seconds=0".into());
    let (server, homes) = (Server::on_loopback(&terms).unwrap(), [Sandbox::new(), Sandbox::new()]);
    let url = server.url();
    let queue =
        |home: &Sandbox, arguments| home.run(&format!("queue --server {url} --headless --fast {arguments}"));
    let (ann, bo) = thread::scope(|scope| {
        let ann = scope.spawn(|| queue(&homes[0], "--name Ann --p1 puyo:cpu3 --record a"));
        let bo = queue(&homes[1], "--name Bo --p1 mino:cpu1");
        (ann.join().unwrap(), bo)
    });
    let (rounds, as_bo_saw) = (ann.lines(), bo.lines());
    assert!(rounds.len() >= 2 && rounds.iter().map(essentials).eq(as_bo_saw.iter().map(essentials)));
    let replay = rounds[0]["replay"].as_str().unwrap();
    assert_eq!(
        essentials(&homes[0].run(&format!("replay {replay} --verify")).lines()[0]),
        essentials(&rounds[0])
    );

    let last = rounds.last().unwrap();
    let has_ann_won = last["players"][last["winner"].as_u64().unwrap() as usize - 1]["style"] == "puyo";
    let [winner, loser] =
        if has_ann_won { [("Ann", &ann), ("Bo", &bo)] } else { [("Bo", &bo), ("Ann", &ann)] };
    assert!(winner.1.stderr.contains("won the match") && loser.1.stderr.contains("rating 1338 (-162)"));
    let ratings: Value =
        serde_json::from_str(get(&url, "/api/ratings").split_once("\r\n\r\n").unwrap().1).unwrap();
    let row = |name, rating| json!({"name": name, "rating": rating, "games": 1});
    assert_eq!(ratings, json!([row(winner.0, 1662), row(loser.0, 1338)]));

    queue(&homes[1], "--name ann --p1 mino:cpu1").failed_with(1, "another player there has that name");
}

/// Cuts off the host or the guest in mid-round.
fn come_back_from(outage: Outage, is_host_cut: bool) {
    let (sandbox, (_server, url)) = (Sandbox::new(), server());
    let proxy = Proxy::to(url.trim_start_matches("http://"));
    let [hosts_way, guests_way] = if is_host_cut { [&proxy.url, &url] } else { [&url, &proxy.url] };
    let mut host = Host::on_server(&sandbox, hosts_way, "--room plum --p1 puyo:cpu1 --max-seconds 3");
    host.address = format!("{guests_way}/r/plum");
    let mut guest = host.admit(&sandbox, "Bo", "--p1 mino:cpu1 --record b");
    guest.wait_for(&sandbox.path("b/1.replay"));
    // Longer than a round over UDP would wait.
    proxy.cut(outage, Duration::from_millis(4500));

    let result = host.result();
    assert_eq!((&result["ending"], &result["ticks"]), (&"limit".into(), &180.into()));
    assert_eq!(essentials(&guest.result()), essentials(&result));
    assert!(proxy.connections_carried() > 1);
}

#[test]
fn a_guest_whose_connection_goes_silent_comes_back_to_the_round() {
    come_back_from(Outage::Silence, false);
}

#[test]
fn a_host_whose_connection_is_closed_comes_back_to_the_round() {
    come_back_from(Outage::HangUp, true);
}

#[test]
fn only_a_public_room_is_listed() {
    let (sandbox, (_server, url)) = (Sandbox::new(), server());
    let _private = Host::on_server(&sandbox, &url, "--room quince --p1 puyo:cpu1");
    let mut public = Host::on_server(&sandbox, &url, "--room plum --public --name Ann --p1 puyo:cpu1");
    // By then the host has had its turns.
    let _spectator = public.admit(&sandbox, "Ed", "--watch");
    let rooms = get(&url, "/api/rooms");
    assert!(rooms.contains("plum") && rooms.contains("Ann") && !rooms.contains("quince"), "{rooms}");
}

#[test]
fn what_is_wrong_with_a_link_or_a_server_is_named() {
    let (sandbox, (server, url)) = (Sandbox::new(), server());
    let run = |arguments: &str| sandbox.run(&format!("{arguments} --headless --p1 puyo:cpu1"));
    let _host = Host::on_server(&sandbox, &url, "--room plum --p1 puyo:cpu1");
    for (arguments, status, named) in [
        (format!("join {url}/r/pear"), 1, "there is no such room"),
        (format!("join {url}/r/"), 1, "is not a room's link"),
        (format!("join {url}/r/pl*m"), 1, "`pl*m` cannot name a room"),
        (format!("join {url}/elsewhere/r/plum"), 1, "HTTP 404"),
        (format!("join {}/r/plum", url.replace("http", "https")), 1, "cannot reach a server at https://"),
        (format!("host --server {url} --room PLUM"), 1, "a room of that name already"),
        (format!("host --server {url} --room a/b"), 1, "`a/b` cannot name a room"),
        (format!("host --server {url} --listen 127.0.0.1:0"), 2, "cannot be used with"),
        ("host --server 127.0.0".into(), 1, "`127.0.0` is not a server's address"),
        ("host --listen 127.0.0.1:0 --public".into(), 2, "cannot be used with"),
        ("host --listen 127.0.0.1:0 --room plum".into(), 2, "cannot be used with"),
    ] {
        run(&arguments).failed_with(status, named);
    }

    drop(server);
    for arguments in [format!("host --server {url}"), format!("join {url}/r/plum")] {
        run(&arguments).failed_with(1, &format!("cannot reach a server at {url}"));
    }
}

#[test]
fn something_else_on_the_port_is_not_taken_for_a_server() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let other = thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        stream.write_all(b"220 ready\r\n\r\n").unwrap();
        _ = stream.read_to_end(&mut Vec::new());
    });
    let ran = Sandbox::new().run(&format!("join {address}/r/plum --headless --watch"));
    ran.failed_with(1, "is not a game server");
    other.join().unwrap();
}

use chainfall_relay::{
    PROTOCOL, Refusal, Request,
    frame::{self, HOST, MAX_DATAGRAM},
};
use tungstenite::Message;

use crate::rig::Server;

#[test]
fn a_place_is_resumed_on_a_new_socket() {
    let server = Server::start(&[]);
    let [mut host] = server.room("plum");
    let ticket = server.ask(Request::Enter { room: "plum".parse().unwrap() }).ticket();
    let mut guest = server.ask_from("192.0.2.2", Request::Resume { ticket: ticket.clone() });
    assert_eq!(guest.ticket(), ticket);
    guest.send(HOST, b"back");
    assert_eq!(host.next(), Some(Err(frame::encode(1, b"back"))));
    host.send(1, b"goodbye");
    host.say(Request::Leave);
    assert_eq!(
        (guest.next(), guest.refusal()),
        (Some(Err(frame::encode(HOST, b"goodbye"))), Some(Refusal::RoomClosed))
    );
}

#[test]
fn a_malformed_client_is_told_so_and_harms_nobody() {
    let server = Server::start(&[]);
    let hello = || Message::text(format!(r#"{{"type":"hello","protocol":{PROTOCOL}}}"#));
    let open = || Message::text(r#"{"type":"open"}"#);
    for (messages, refusal) in [
        (vec![Message::text(r#"{"type":"hello","protocol":9,"new":1}"#)], Some(Refusal::Protocol(PROTOCOL))),
        (vec![open()], Some(Refusal::Misbehaved)),
        (vec![hello(), Message::text("{")], Some(Refusal::Misbehaved)),
        (vec![hello(), Message::text(r#"{"type":"enter","room":"../x"}"#)], Some(Refusal::Misbehaved)),
        (vec![hello(), Message::binary(vec![0, 1])], Some(Refusal::Misbehaved)),
        (vec![hello(), open(), open()], Some(Refusal::Misbehaved)),
        (vec![hello(), open(), Message::binary(vec![1])], Some(Refusal::Misbehaved)),
        (vec![hello(), Message::binary(vec![1; 100_000])], None),
    ] {
        let mut client = server.socket_from("192.0.2.9");
        messages.into_iter().for_each(|message| _ = client.0.send(message));
        assert_eq!(client.refusal(), refusal);
    }
    let [mut host, mut guest] = server.room("plum");
    guest.send(HOST, &[7; MAX_DATAGRAM]);
    assert_eq!((host.next(), server.metric("rooms")), (Some(Err(frame::encode(1, &[7; MAX_DATAGRAM]))), 1));
}

#[test]
fn a_flood_costs_its_sender_the_place() {
    let server = Server::start(&[]);
    let [_host, mut frames, mut requests] = server.room("plum");
    (0..20_000).for_each(|_| frames.send(9, b"a"));
    (0..1000).for_each(|_| requests.say(Request::Beat));
    assert_eq!(
        [frames.refusal(), requests.refusal()],
        [Some(Refusal::Misbehaved), Some(Refusal::Misbehaved)]
    );
    assert_eq!(server.metric("places"), 1);
}

#[test]
fn a_client_that_stops_reading_holds_up_nobody() {
    let server = Server::start(&[]);
    let [mut host, _stalled, mut other] = server.room("plum");
    for _ in 0..50 {
        (0..100).for_each(|_| host.send(1, &[0; MAX_DATAGRAM]));
        other.say(Request::Beat);
        host.send(2, b"news");
        assert_eq!(other.next(), Some(Err(frame::encode(HOST, b"news"))));
    }
    assert!(server.metric("datagrams_total") < 1000 && server.metric("datagrams_dropped_total") > 4000);
}

#[test]
fn a_silent_socket_is_closed_and_its_place_kept() {
    let server = Server::start(&[]);
    let [mut host] = server.room("plum");
    assert_eq!((host.next(), server.metric("rooms")), (None, 1));
}

#[test]
fn an_address_has_only_so_many_sockets_even_behind_a_proxy() {
    let server = Server::start(&["--max-per-address", "2"]);
    let _held = server.room::<2>("plum");
    let enter = || Request::Enter { room: "plum".parse().unwrap() };
    for claimed in ["192.0.2.1", "198.51.100.5, 192.0.2.1"] {
        assert_eq!(server.ask_from(claimed, enter()).refusal(), Some(Refusal::TooMany));
    }
    server.ask_from("192.0.2.2", enter()).ticket();
}

#[cfg(unix)]
#[test]
fn sigterm_tells_every_game_and_exits_with_success() {
    let mut server = Server::start(&[]);
    let clients = server.room::<2>("plum");
    let pid = rustix::process::Pid::from_child(&server.process);
    rustix::process::kill_process(pid, rustix::process::Signal::TERM).unwrap();
    assert_eq!(
        clients.map(|mut client| client.refusal()),
        [Some(Refusal::ShuttingDown), Some(Refusal::ShuttingDown)]
    );
    assert!(server.process.wait().unwrap().success());
}

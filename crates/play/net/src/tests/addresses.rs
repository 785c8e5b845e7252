#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::net::SocketAddr;

use chainfall_core::Catalog;

use super::rig::{app, entrant, hosting};
use crate::{Address, DEFAULT_PORT, Joining, Problem, Room, Transport, Udp, serve_room};

fn resolve(text: &str) -> Result<Vec<SocketAddr>, Problem> {
    text.parse::<Address>()?.resolve()
}

#[test]
fn addresses_read_as_people_type_and_paste_them() {
    let cases = [
        ("127.0.0.1:9", "127.0.0.1:9".to_owned()),
        (" \"127.0.0.1\"\n", format!("127.0.0.1:{DEFAULT_PORT}")),
        ("１２７。０．０．１：９", "127.0.0.1:9".to_owned()),
        ("::1", format!("[::1]:{DEFAULT_PORT}")),
        ("[::1]", format!("[::1]:{DEFAULT_PORT}")),
        ("[::1]:9", "[::1]:9".to_owned()),
    ];
    for (typed, meant) in cases {
        assert_eq!(resolve(typed), Ok(vec![meant.parse().unwrap()]), "{typed}");
    }
    assert!(
        resolve("localhost:9").unwrap().iter().all(|found| found.ip().is_loopback() && found.port() == 9)
    );
}

#[test]
fn what_is_no_address_is_refused_without_a_look_up() {
    for typed in
        ["127.0.0", "127.0.0.256", "127.0.0.1:70000", "localhost:", "a b", "[::1", "udp://localhost", "99999"]
    {
        assert_eq!(typed.parse::<Address>(), Err(Problem::BadAddress(typed.into())));
    }
    for everywhere in ["", "9", ":9"] {
        assert!(matches!(resolve(everywhere), Err(Problem::BadAddress(_))));
    }
    assert!(matches!(Udp::toward(&resolve("127.0.0.1:0").unwrap()), Err(Problem::BadAddress(_))));
}

#[test]
fn a_port_in_use_is_named() {
    let first = Udp::listen(&"127.0.0.1:0".parse().unwrap()).unwrap();
    let address = first.address().unwrap();
    assert_eq!(
        Udp::listen(&address.to_string().parse().unwrap()).err(),
        Some(Problem::PortInUse(address.port()))
    );
}

#[test]
fn a_guest_gets_in_by_ipv4_ipv6_and_name() {
    for (listen, call) in [("127.0.0.1:0", "127.0.0.1"), ("[::1]:0", "[::1]"), ("127.0.0.1:0", "localhost")] {
        let socket = match Udp::listen(&listen.parse().unwrap()) {
            Err(Problem::Socket { address, .. }) if address.is_ipv6() => continue, // A machine with no IPv6.
            socket => socket.unwrap(),
        };
        let target = resolve(&format!("{call}:{}", socket.address().unwrap().port())).unwrap();
        let [mut host, mut guest] = [app(), app()];
        let room = Room::host(socket, host.world().resource::<Catalog>(), hosting(1), entrant("puyo"));
        host.insert_resource(room.unwrap());
        guest.insert_resource(Room::join(
            Udp::toward(&target).unwrap(),
            target,
            Joining::default(),
            entrant("mino"),
        ));
        let met = (0..5000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            [&mut host, &mut guest].into_iter().for_each(|app| serve_room(app.world_mut()));
            guest.world().resource::<Room>().lobby().is_some_and(|lobby| lobby.players.len() == 2)
        });
        assert!(met, "{call}");
    }
}

/// Only Linux has more than one loopback address to begin with.
#[cfg(target_os = "linux")]
#[test]
fn a_host_on_every_interface_answers_from_the_address_that_was_called() {
    for listen in ["0", "0.0.0.0:0"] {
        let mut host = Udp::listen(&listen.parse().unwrap()).unwrap();
        let (caller, mut buffer) = (std::net::UdpSocket::bind("127.0.0.1:0").unwrap(), [0; 4]);
        caller.set_read_timeout(Some(std::time::Duration::from_secs(10))).unwrap();
        for (last, question) in [(2, &b"cut to fit"[..]), (3, b""), (1, b"hi")] {
            let called = SocketAddr::from(([127, 0, 0, last], host.address().unwrap().port()));
            caller.send_to(question, called).unwrap();
            let (length, from) = (0..10_000_000).find_map(|_| host.receive(&mut buffer)).unwrap();
            assert_eq!(buffer[..length], question[..question.len().min(4)]);
            host.send(b"yes", from);
            assert_eq!(caller.recv_from(&mut buffer).unwrap(), (3, called));
        }
    }
}

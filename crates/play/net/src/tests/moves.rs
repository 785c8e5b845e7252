//! Peers whose address changes, and strangers who would like theirs to be taken for it.

use std::net::SocketAddr;

use chainfall_core::Ending;
use chainfall_driver::Game;

use super::rig::{GUEST, HOST, SPECTATOR, pair, watched_round};
use crate::{
    Transport, leave_room,
    trial::{Conditions, Table},
    wire::{Body, Content, Farewell, Packet},
};

fn elsewhere(number: usize) -> SocketAddr {
    Table::address(100 + number)
}

fn bodies(datagram: &[u8]) -> impl Iterator<Item = Body> {
    Packet::decode(datagram).unwrap().into_iter().map(|packet| {
        let Content::Body(body) = packet.content else { panic!("another protocol") };
        body
    })
}

#[test]
fn whoever_moves_in_mid_round_is_followed_and_all_see_one_game() {
    for mover in [HOST, GUEST, SPECTATOR] {
        let mut table = watched_round(mover as u64, Conditions::BAD);
        for place in [elsewhere(1), elsewhere(2), Table::address(mover)] {
            table.network.move_socket(Table::address(mover), place);
            table.wait(2);
        }
        table.network.move_socket(Table::address(mover), elsewhere(3));
        table.mash_to_the_end(1);
        assert_eq!(table.outcome(HOST).ending, Ending::Knockout);
        table.assert_same_game(HOST, GUEST);
        table.assert_same_game(HOST, SPECTATOR);
    }
}

#[test]
fn a_guest_who_moves_at_any_moment_of_the_handshake_gets_in() {
    for ticks in 0..40 {
        let mut table = pair(ticks, Conditions::BAD, ["puyo", "mino"]);
        (0..ticks).for_each(|_| table.tick());
        table.network.move_socket(Table::address(GUEST), elsewhere(1));
        assert!(table.begin_round() && table.room(GUEST).is_playing(), "after {ticks} ticks");
    }
}

#[test]
fn a_move_that_ends_a_long_outage_never_gives_two_winners() {
    for millis in (3400..=3800).step_by(50) {
        let mut table = watched_round(millis as u64, Conditions { loss: 0, ..Conditions::BAD });
        table.network.set_conditions(Conditions { loss: 100, ..Conditions::BAD });
        table.run_until(4, |table| table.room(HOST).waiting().as_millis() >= millis);
        table.network.move_socket(Table::address(GUEST), elsewhere(1));
        table.network.set_conditions(Conditions { loss: 0, ..Conditions::BAD });
        table.mash_to_the_end(1);
        assert_eq!(table.outcome(HOST).winner, table.outcome(GUEST).winner, "{millis}");
        assert!(millis > 3600 || table.outcome(HOST).ending == Ending::Knockout, "{millis}");
    }
}

#[test]
fn a_goodbye_counts_from_a_new_address() {
    let mut table = watched_round(1, Conditions::PERFECT);
    table.network.move_socket(Table::address(GUEST), elsewhere(1));
    leave_room(table.world(GUEST));
    table.tick();
    assert_eq!(table.world(HOST).resource::<Game>().seats[GUEST].forfeit.as_deref(), Some("left"));
}

#[test]
fn a_stranger_who_has_recorded_a_move_cannot_take_the_seat_of_a_silent_guest() {
    let (mut table, host) = (watched_round(1, Conditions::PERFECT), Table::address(HOST));
    let mut recorded = Vec::new();
    for place in [elsewhere(1), elsewhere(2)] {
        table.network.move_socket(Table::address(GUEST), place);
        table.run_until(1, |table| {
            recorded.extend(table.network.in_flight(host));
            false
        });
    }
    let proof =
        recorded.iter().find(|datagram| bodies(datagram).any(|it| matches!(it, Body::Here { .. }))).unwrap();
    let token = Packet::decode(proof).unwrap()[0].token;
    recorded.retain(|datagram| Packet::decode(datagram).unwrap()[0].token == token);
    let shortest_beat = Body::Beat { micros: 0, holds: 0, heard: 0 }.encode(token).len();
    recorded.push(Body::Bye { farewell: Farewell::Dropped, seal: 0 }.encode(token));

    // One of them even has the address for which the recorded proof was made.
    let mut strangers = [elsewhere(1), elsewhere(9)].map(|address| table.network.socket(address));
    let (mut buffer, mut probes) = ([0; 1500], 0);
    table.freeze(GUEST, true);
    for _ in 0..60 {
        for stranger in &mut strangers {
            recorded.iter().for_each(|datagram| stranger.send(datagram, host));
            while let Some((length, _)) = stranger.receive(&mut buffer) {
                let Some(Body::Probe { cookie }) = bodies(&buffer[..length]).next() else {
                    panic!("a stranger was served")
                };
                assert!(length <= shortest_beat);
                stranger.send(&Body::Here { seal: cookie }.encode(token), host);
                stranger.send(&buffer[..length], host);
                probes += 1;
            }
            table.tick();
        }
    }
    assert!(probes > 0);
    table.freeze(GUEST, false);
    table.mash_to_the_end(1);
    assert_eq!(table.outcome(HOST).ending, Ending::Knockout);
    table.assert_same_game(HOST, GUEST);
}

//! Nothing on the wire needs a socket address.

use std::{net::SocketAddr, time::Duration};

use super::rig::{app, entrant, hosting};
use crate::{
    Joining, Room, Transport, serve_room,
    trial::{Conditions, Network, Table},
};

/// Knows its peers by number, as a relay's client does.
struct Numbered<T>(T);

impl<T: Transport> Transport<u64> for Numbered<T> {
    fn send(&mut self, datagram: &[u8], to: u64) {
        self.0.send(datagram, Table::address(to as usize));
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, u64)> {
        let number = |from: SocketAddr| u64::from(from.port() - Table::address(0).port());
        self.0.receive(buffer).map(|(length, from)| (length, number(from)))
    }

    fn now(&self) -> Duration {
        self.0.now()
    }

    fn address(&self) -> Option<u64> {
        None
    }
}

#[test]
fn a_room_works_over_a_transport_whose_peers_are_numbers() {
    let network = Network::new(1, Conditions::PERFECT);
    let socket = |machine| Numbered(network.socket(Table::address(machine)));
    let mut apps = [app(), app()];
    let host = Room::host(socket(0), apps[0].world().resource(), hosting(1), entrant("puyo")).unwrap();
    apps[0].insert_resource(host);
    apps[1].insert_resource(Room::join(socket(1), vec![0], Joining::default(), entrant("mino")));
    for _ in 0..20 {
        network.wait(Duration::from_millis(50));
        apps.iter_mut().for_each(|app| serve_room(app.world_mut()));
    }
    assert_eq!(apps.map(|app| app.world().resource::<Room>().lobby().unwrap().players.len()), [2, 2]);
}

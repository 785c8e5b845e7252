//! Nothing on the wire counts to two, or needs a socket address.

use std::{net::SocketAddr, time::Duration};

use chainfall_core::Ending;
use chainfall_rules::Rng;

use super::rig::{HOST, app, entrant, hosting, open, watching};
use crate::{
    Hosting, Joining, Room, Transport, serve_room,
    trial::{Conditions, Network, Table},
};

#[test]
fn three_and_four_players_and_a_spectator_see_one_game_though_one_gives_up() {
    for seats in [3, 4] {
        let mut table = open(1, Conditions::BAD, Hosting { seats, ..hosting(1) }, "puyo");
        (1..seats).for_each(|_| _ = table.join(app(), Joining::default(), entrant("mino")));
        let spectator = table.join(app(), watching(), entrant("puyo"));
        table.wait(3);
        assert!(table.begin_round());
        let mut taken: Vec<_> = (0..seats).map(|machine| table.room(machine).seat().unwrap()).collect();
        taken.sort_unstable();
        assert!(taken.into_iter().eq(0..seats));

        table.wait(4);
        table.room(1).resign();
        let mut rng = Rng::new(1, "fingers");
        assert!(table.run_until(600, |table| {
            (0..seats).for_each(|machine| table.mash(machine, &mut rng));
            table.is_round_over()
        }));
        assert_eq!(table.outcome(HOST).ending, Ending::Knockout);
        assert_eq!(table.replay(HOST).journal().edits().len(), 1);
        (1..=spectator).for_each(|machine| table.assert_same_game(HOST, machine));
    }
}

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

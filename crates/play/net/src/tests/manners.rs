//! Preset phrases, and guests whom the host removes.

use chainfall_core::Ending;

use super::rig::{GUEST, HOST, LOSSY, app, entrant, party, relayed_lobby, watching};
use crate::{
    Joining, Lineup, News, Problem, Saying,
    trial::{Conditions, Table},
    wire::{Body, Content, Farewell, Packet},
};

/// A room with a spectator, on a bad link and on a stream.
fn both_kinds(seats: usize) -> [Table; 2] {
    [party(1, Conditions::BAD, Lineup::free_for_all(seats)), relayed_lobby(1, LOSSY, seats)]
}

impl Table {
    /// What a machine has been told that anyone said, since the last call.
    pub(super) fn heard(&mut self, machine: usize) -> Vec<(Option<usize>, Saying)> {
        let said =
            |news| if let News::Said { seat, saying, .. } = news { Some((seat, saying)) } else { None };
        self.room(machine).take_news().into_iter().filter_map(said).collect()
    }
}

#[test]
fn all_hear_each_phrase_once_and_in_one_order_in_the_lobby_in_play_and_through_an_outage() {
    for mut table in both_kinds(3) {
        for is_playing in [false, true] {
            assert!(!is_playing || table.begin_round());
            table.network.unplug(Table::address(GUEST), true);
            for machine in 0..4 {
                [Saying::Hello, Saying::Hello, Saying::Nice]
                    .into_iter()
                    .for_each(|it| table.room(machine).say(it));
            }
            table.wait(1);
            table.network.unplug(Table::address(GUEST), false);
            table.wait(7);
            let heard = table.heard(HOST);
            for speaker in [Some(0), Some(1), Some(2), None] {
                let own: Vec<_> = heard.iter().filter(|it| it.0 == speaker).map(|it| it.1).collect();
                assert_eq!(own, [Saying::Hello, Saying::Hello, Saying::Nice]);
            }
            (1..4).for_each(|machine| assert_eq!(table.heard(machine), heard));
        }
        let latecomer = table.admit(watching(), "puyo");
        table.wait(1);
        assert_eq!(table.heard(latecomer), []);
    }
}

#[test]
fn nobody_can_flood_the_room_or_drown_out_another() {
    for mut table in both_kinds(2) {
        table.run_until(10, |table| {
            [HOST, 2].into_iter().for_each(|machine| table.room(machine).say(Saying::Oops));
            false
        });
        table.room(GUEST).say(Saying::Bye);
        table.wait(3);
        let heard = table.heard(GUEST);
        let counts =
            [Some(HOST), None, Some(GUEST)].map(|seat| heard.iter().filter(|it| it.0 == seat).count());
        assert!(matches!(counts, [7..=9, 7..=9, 1]), "{counts:?}");
    }
}

#[test]
fn whoever_is_removed_is_told_and_in_mid_round_has_forfeited() {
    for seats in [2, 4] {
        for mut table in both_kinds(seats) {
            assert!(table.begin_round());
            table.wait(4);
            // Only the host can, and only to someone who is there.
            table.room(GUEST).remove_spectator(0);
            [HOST, seats, usize::MAX].into_iter().for_each(|seat| table.room(HOST).remove_player(seat));
            table.room(HOST).remove_spectator(1);
            table.room(HOST).remove_player(GUEST);
            table.mash_to_the_end(1);
            assert_eq!(table.standings(HOST)[GUEST], (Some(seats as u8), Some("left".into())));
            assert_eq!(table.room(GUEST).problem(), Some(&Problem::Removed));
            (2..=seats).for_each(|machine| table.assert_same_game(HOST, machine));
            if seats == 2 {
                let outcome = table.outcome(GUEST);
                assert_eq!((outcome.ending, outcome.winner), (Ending::Forfeit, Some(HOST)));
            }
            table.room(HOST).remove_spectator(0);
            table.wait(2);
            assert_eq!(table.room(seats).problem(), Some(&Problem::Removed));
            let lobby = table.room(HOST).lobby().unwrap().clone();
            assert_eq!((lobby.players.len(), lobby.spectators.len()), (seats - 1, 0));
        }
    }
}

#[test]
fn the_goodbye_goes_before_the_server_is_asked_to_remove_anyone() {
    let mut table = relayed_lobby(1, Conditions::PERFECT, 2);
    table.room(HOST).remove_player(GUEST);
    let last = table.network.in_flight(Table::address(GUEST)).pop().unwrap();
    let content = Packet::decode(&last).unwrap().remove(0).content;
    assert!(matches!(content, Content::Body(Body::Bye { farewell: Farewell::Removed, .. })));
}

#[test]
fn a_removed_guest_cannot_come_back_from_another_port_but_others_can_come() {
    let mut table = party(1, Conditions::PERFECT, Lineup::free_for_all(2));
    table.network.move_socket(Table::address(GUEST), "192.0.2.1:1".parse().unwrap());
    table.wait(1);
    table.room(HOST).remove_player(GUEST);
    let attempts = [
        ("192.0.2.1:2", Joining::default(), Some(Problem::Removed)),
        ("192.0.2.1:3", watching(), Some(Problem::Removed)),
        ("192.0.2.2:1", Joining::default(), None),
    ];
    for (address, joining, problem) in attempts {
        let machine = table.join(app(), joining, entrant("mino"));
        table.network.move_socket(Table::address(machine), address.parse().unwrap());
        table.wait(1);
        let room = table.room(machine);
        assert_eq!((room.problem(), room.lobby().is_some()), (problem.as_ref(), problem.is_none()));
    }
}

//! Rooms that a server relays: what is sent, how seldom anyone waits, and connections that drop.

use std::time::Duration;

use chainfall_core::Ending;
use chainfall_driver::{People, run_driver};
use chainfall_relay::{Fault, HOST_RETURNS_WITHIN, Refusal};
use chainfall_rules::{Button, Rng};

use super::rig::{GUEST, HOST, LOSSY, app, entrant, hosting, relayed_lobby, relayed_round, watching};
use crate::{
    Joining, Lineup, Problem, Verdict, serve_room,
    trial::{Conditions, Table},
};

impl Table {
    /// Has the players of a round mash their buttons for a while.
    fn play(&mut self, seats: usize, seconds: u32) {
        let mut rng = Rng::new(seconds.into(), "fingers");
        self.run_until(seconds, |table| {
            (0..seats).for_each(|machine| table.mash(machine, &mut rng));
            false
        });
    }

    fn cut_off(&mut self, machine: usize, seconds: u32) {
        self.network.unplug(Self::address(machine), true);
        self.wait(seconds);
        self.network.unplug(Self::address(machine), false);
    }

    /// The most datagrams a second on any way to or from the host. As with no window, each machine is served
    /// every 2 ms and ticks at a moment of its own. Its player changes buttons ten times a second.
    fn busiest_way(&mut self, machines: usize) -> u64 {
        const SECONDS: u64 = 5;
        let counts = |table: &Self| -> Vec<_> {
            let ways = (1..machines).flat_map(|other| [(HOST, other), (other, HOST)]);
            ways.map(|(from, to)| table.network.count(Self::address(from), Self::address(to))).collect()
        };
        let before = counts(self);
        for turn in 0..SECONDS as usize * 60 * 8 {
            self.network.wait(Duration::from_secs(1) / (60 * 8));
            for machine in 0..machines {
                let (world, tick) = (self.world(machine), turn / 8 + machine);
                serve_room(world);
                if turn % 8 == machine * 3 % 8 {
                    if tick % 6 == 0 {
                        world.resource_mut::<People>().0[0].queue.push(Button::Left, tick % 12 == 0, 1);
                    }
                    run_driver(world);
                }
            }
        }
        counts(self).into_iter().zip(before).map(|(after, before)| (after - before) / SECONDS).max().unwrap()
    }
}

#[test]
fn a_room_sends_few_datagrams() {
    let cases = [(true, 2, [3, 36]), (true, 4, [3, 50]), (false, 2, [11, 66]), (false, 4, [11, 105])];
    for (is_relayed, seats, most) in cases {
        let table = if is_relayed { Table::relayed } else { Table::new }(1, Conditions { loss: 0, ..LOSSY });
        let mut table = table.seat(1, Lineup::free_for_all(seats));
        table.wait(3);
        let in_lobby = table.busiest_way(seats + 1);
        assert!(table.begin_round());
        table.wait(4);
        let in_play = table.busiest_way(seats + 1);
        println!("relayed: {is_relayed}, {seats} seats: {in_lobby} a second in the lobby, {in_play} in play");
        assert!(in_lobby <= most[0] && in_play <= most[1] && table.room(HOST).is_playing());
    }
}

#[test]
fn a_change_of_buttons_leaves_in_its_own_tick_and_the_host_passes_it_on_in_the_next() {
    let mut table = relayed_round(1, Conditions::PERFECT, 4);
    let count = |table: &Table, from, to| table.network.count(Table::address(from), Table::address(to));
    for tick in 0..12 {
        table.world(GUEST).resource_mut::<People>().0[0].queue.push(Button::Left, tick % 2 == 0, 1);
        let sent = count(&table, GUEST, HOST);
        table.tick();
        let passed_on = count(&table, HOST, 3);
        assert!(count(&table, GUEST, HOST) > sent);
        table.tick();
        assert!(count(&table, HOST, 3) > passed_on);
    }
}

/// Plays rounds, and gives the share of the players' ticks that they waited in, and their speed.
fn waiting_and_speed(
    new: fn(u64, Conditions) -> Table,
    conditions: Conditions,
    seats: usize,
    rounds: u64,
) -> [f64; 2] {
    let (mut waited, mut ticks, mut played, mut passed) = (0, 0, 0, Duration::ZERO);
    for seed in 0..rounds {
        let mut table = new(seed, conditions).seat(seed, Lineup::free_for_all(seats));
        assert!(table.begin_round());
        let began = table.network.now();
        table.mash_to_the_end(seed);
        (1..=seats).for_each(|machine| table.assert_same_game(HOST, machine));
        for (own, all) in (0..seats).map(|machine| table.room(machine).waits()).collect::<Vec<_>>() {
            (waited, ticks) = (waited + own, ticks + all);
        }
        (played, passed) = (played + table.clock(HOST), passed + (table.network.now() - began));
    }
    println!(
        "{seats} seats, {conditions:?}: waited in {waited} of {ticks} ticks; {played} ticks in {passed:?}"
    );
    [f64::from(waited) / f64::from(ticks), played as f64 / 60.0 / passed.as_secs_f64()]
}

#[test]
fn players_on_a_lossy_stream_wait_in_under_a_hundredth_of_their_ticks() {
    for seats in [2, 4] {
        let [waiting, speed] = waiting_and_speed(Table::relayed, LOSSY, seats, 3);
        assert!(waiting < 0.01 && speed > 0.9, "{waiting} {speed}");
    }
}

#[test]
#[ignore = "a measurement for the manual"]
fn waiting_by_transport() {
    let twice = Conditions { round_trip: LOSSY.round_trip * 2, loss: LOSSY.loss * 2, ..LOSSY };
    for seats in [2, 4] {
        assert!(waiting_and_speed(Table::relayed, LOSSY, seats, 12)[0] < 0.01);
        waiting_and_speed(Table::new, LOSSY, seats, 12);
        waiting_and_speed(Table::relayed, twice, seats, 12);
    }
}

#[test]
fn anyone_can_be_cut_off_for_ten_seconds_and_the_round_goes_on() {
    for (seats, victim) in [(2, HOST), (2, GUEST), (2, 2), (4, HOST), (4, 2), (4, 4)] {
        let mut table = relayed_round(victim as u64, LOSSY, seats);
        table.network.unplug(Table::address(victim), true);
        table.play(seats, 10);
        assert!(table.room(victim).is_reconnecting() && !table.room((victim + 1) % seats).is_reconnecting());
        table.network.unplug(Table::address(victim), false);
        table.mash_to_the_end(1);
        assert!(table.standings(HOST).iter().all(|(_, forfeit)| forfeit.is_none()), "{seats} {victim}");
        (1..=seats).for_each(|machine| table.assert_same_game(HOST, machine));
        let waited = table.room(GUEST).waits().0;
        assert!(if victim == seats { waited < 60 } else { (540..780).contains(&waited) }, "{waited}");
    }
}

#[test]
fn a_page_that_is_suspended_for_ten_seconds_plays_on() {
    for (seats, victim) in [(2, HOST), (2, GUEST), (3, HOST), (3, GUEST)] {
        let mut table = relayed_round(1, LOSSY, seats);
        table.freeze(victim, true);
        table.cut_off(victim, 10);
        table.freeze(victim, false);
        table.mash_to_the_end(1);
        assert!(table.standings(HOST).iter().all(|(_, forfeit)| forfeit.is_none()), "{seats} {victim}");
        (1..=seats).for_each(|machine| table.assert_same_game(HOST, machine));
    }
}

#[test]
fn one_of_two_who_is_cut_off_for_longer_knows_that_it_lost() {
    for victim in [HOST, GUEST] {
        // Closely around the limit too, where the two could judge differently.
        for ticks in (12 * 60..=17 * 60).step_by(30).chain([40 * 60]) {
            let mut table = relayed_round(ticks, LOSSY, 2);
            table.network.unplug(Table::address(victim), true);
            (0..ticks).for_each(|_| table.tick());
            table.network.unplug(Table::address(victim), false);
            table.mash_to_the_end(1);
            let outcome = table.outcome(victim);
            assert_eq!(outcome.winner, table.outcome(1 - victim).winner, "{victim} {ticks}");
            let has_forfeited = (outcome.ending, outcome.winner) == (Ending::Forfeit, Some(1 - victim));
            assert!(
                has_forfeited || outcome.ending == Ending::Knockout && ticks < 15 * 60,
                "{victim} {ticks}"
            );
        }
    }
}

#[test]
fn a_guest_who_was_dropped_while_cut_off_is_told_when_it_is_back() {
    let mut table = relayed_round(1, LOSSY, 2);
    table.cut_off(GUEST, 16);
    table.wait(4);
    assert_eq!(table.room(GUEST).problem(), Some(&Problem::ConnectionLost));
}

#[test]
fn among_four_a_long_outage_costs_a_guest_its_seat_and_lets_a_host_blame_nobody() {
    let mut table = relayed_round(1, LOSSY, 4);
    table.cut_off(GUEST, 25);
    table.mash_to_the_end(1);
    assert_eq!(table.standings(HOST)[GUEST], (Some(4), Some("connection lost".into())));
    assert_eq!(table.room(GUEST).problem(), Some(&Problem::Server(Fault::Lost)));
    (2..=4).for_each(|machine| table.assert_same_game(HOST, machine));

    let mut table = relayed_round(1, LOSSY, 4);
    table.cut_off(HOST, 25);
    (0..=4).for_each(|machine| assert_eq!(table.room(machine).verdict(), Some(&Verdict::Unseen)));
}

#[test]
fn a_host_may_be_away_from_the_lobby_while_guests_wait_and_knock() {
    for is_suspended in [true, false] {
        let mut table = Table::relayed(1, LOSSY);
        let terms = crate::Hosting { lineup: Lineup::free_for_all(3), ..hosting(1) };
        table.host(app(), terms, entrant("puyo")).unwrap();
        table.admit(Joining::default(), "mino");
        table.freeze(HOST, is_suspended);
        table.network.unplug(Table::address(HOST), true);
        table.join(app(), Joining::default(), entrant("puyo"));
        table.cut_off(HOST, HOST_RETURNS_WITHIN.as_secs() as u32);
        table.freeze(HOST, false);
        assert!(table.begin_round());
        assert!((0..3).all(|machine| table.room(machine).is_playing()));
    }
}

#[test]
fn a_fault_closes_the_room_and_the_round_goes_against_whoever_caused_it() {
    let cases = [
        (GUEST, Refusal::RoomClosed, Some(GUEST)),
        (GUEST, Refusal::Misbehaved, Some(HOST)),
        (GUEST, Refusal::ShuttingDown, None),
        (HOST, Refusal::ShuttingDown, None),
        (HOST, Refusal::Expired, None),
        (2, Refusal::RoomClosed, None),
    ];
    for (machine, refusal, winner) in cases {
        let (mut table, fault) = (relayed_round(1, LOSSY, 2), Fault::Refused(refusal));
        table.network.fail(Table::address(machine), fault.clone());
        table.wait(2);
        assert_eq!(table.room(machine).problem(), Some(&Problem::Server(fault)));
        match winner {
            Some(_) => assert_eq!(table.outcome(machine).winner, winner),
            None => assert_eq!(table.room(machine).verdict(), Some(&Verdict::Unseen)),
        }
    }
}

#[test]
fn a_spectator_who_comes_in_mid_round_catches_up() {
    let mut table = Table::relayed(1, LOSSY);
    table.host(app(), hosting(1), entrant("puyo:cpu1")).unwrap();
    table.admit(Joining::default(), "mino:cpu1");
    assert!(table.begin_round());
    table.wait(40);
    let spectator = table.admit(watching(), "puyo");
    assert!(table.run_until(6, |table| table.clock(spectator) + 60 > table.clock(HOST)));
    table.room(GUEST).resign();
    assert!(table.run_until(5, Table::is_round_over));
    table.assert_same_game(HOST, spectator);
}

#[test]
fn the_listing_follows_the_room_while_it_is_public() {
    let mut table = relayed_lobby(1, LOSSY, 3);
    let listed = |table: &mut Table| {
        table.wait(2);
        table.network.listing().map(|it| (it.host, it.mode, it.players, it.seats, it.playing))
    };
    table.room(GUEST).set_public(true);
    assert_eq!((listed(&mut table), table.room(GUEST).is_public()), (None, false));
    table.room(HOST).set_public(true);
    assert_eq!(listed(&mut table), Some(("puyo".into(), "versus".into(), 3, 3, false)));
    assert!(table.begin_round());
    assert_eq!(listed(&mut table).map(|it| it.4), Some(true));
    table.room(HOST).remove_player(2);
    table.room(GUEST).resign();
    assert_eq!(listed(&mut table).map(|it| (it.2, it.4)), Some((2, false)));
    table.room(HOST).set_public(false);
    assert_eq!(listed(&mut table), None);
}

//! Machines that run no frames, guests who wait, and Ctrl+C.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::time::Duration;

use bevy_app::{App, AppExit};
use chainfall_core::Ending;
use chainfall_driver::Game;

use super::rig::{GUEST, HOST, SPECTATOR, app, app_with, entrant, hosting, pair, party_round, watched_round};
use crate::{
    Joining, NetPlugin, News, Problem, Room, Transport, Udp, leave_room, play_headless, serve_room,
    trial::{Conditions, Table},
};

/// Serves `app` in real time until its room is as wanted.
fn serve_until(app: &mut App, done: impl Fn(&Room) -> bool) -> bool {
    (0..10_000).any(|_| {
        std::thread::sleep(Duration::from_millis(2));
        serve_room(app.world_mut());
        done(app.world().resource())
    })
}

#[test]
fn a_guest_gets_in_while_the_host_runs_no_frames_and_is_told_when_it_exits() {
    let socket = Udp::listen(&"127.0.0.1:0".parse().unwrap()).unwrap();
    let target = vec![socket.address().unwrap()];
    let (mut host, mut guest) = (app_with(|app| _ = app.add_plugins(NetPlugin)), app());
    let room = Room::host(socket, host.world().resource(), hosting(1), entrant("puyo")).unwrap();
    host.insert_resource(room).update();

    guest.insert_resource(Room::join(
        Udp::toward(&target).unwrap(),
        target,
        Joining::default(),
        entrant("mino"),
    ));
    assert!(serve_until(&mut guest, |room| room.lobby().is_some_and(|lobby| lobby.players.len() == 2)));
    assert_eq!(host.world().resource::<Room>().lobby().unwrap().players.len(), 2);

    host.world_mut().write_message(AppExit::Success);
    host.update();
    assert!(serve_until(&mut guest, |room| room.problem() == Some(&Problem::HostLeft)));
}

#[test]
fn nobody_is_dropped_from_the_lobby_and_no_round_begins_until_the_absent_player_is_back() {
    for absent in [HOST, GUEST] {
        let mut table = pair(1, Conditions::BAD, ["puyo", "mino"]);
        table.wait(3);
        table.room(absent).set_ready(true);
        table.hide(absent, 60);
        table.room(1 - absent).set_ready(true);
        table.hide(absent, 60 * 60);
        assert!(!table.room(1 - absent).is_playing());
        assert!(table.run_until(3, |table| table.room(HOST).is_playing() && table.room(GUEST).is_playing()));
    }
}

#[test]
fn a_long_absence_in_mid_round_costs_that_round_but_not_the_room() {
    for absent in [HOST, GUEST] {
        let mut endings = Vec::new();
        // Closely around the limit, where the two sides could judge differently.
        for ticks in [120, 600, 1800].into_iter().chain((225..255).step_by(3)) {
            let mut table = watched_round(ticks.into(), Conditions::BAD);
            table.hide(absent, ticks);
            table.wait(1);
            table.mash_to_the_end(1);
            let outcome = table.outcome(absent);
            for other in [1 - absent, SPECTATOR] {
                assert_eq!(
                    (table.outcome(other).winner, table.outcome(other).ending),
                    (outcome.winner, outcome.ending)
                );
            }
            assert!(outcome.ending == Ending::Knockout || outcome.winner == Some(1 - absent), "{ticks}");
            assert!(table.begin_round() && table.room(GUEST).is_playing(), "{ticks}");
            endings.push(outcome.ending);
        }
        assert_eq!(endings[..3], [Ending::Knockout, Ending::Forfeit, Ending::Forfeit]);
    }
}

#[test]
fn a_spectator_who_was_away_catches_up() {
    let mut table = watched_round(1, Conditions::BAD);
    table.hide(SPECTATOR, 20 * 60);
    table.mash_to_the_end(1);
    table.assert_same_game(HOST, SPECTATOR);
}

/// A round that has lost a player, and a guest on the way to that seat.
fn round_with_a_free_seat() -> (Table, usize) {
    let mut table = party_round(1);
    leave_room(table.world(GUEST));
    table.wait(5);
    let late = table.join(app(), Joining::default(), entrant("puyo"));
    (table, late)
}

#[test]
fn a_guest_who_waits_is_told_why_the_wait_is_over() {
    for (says_goodbye, told) in [(true, Problem::HostLeft), (false, Problem::ConnectionLost)] {
        let (mut table, late) = round_with_a_free_seat();
        table.wait(20);
        assert!(table.room(late).is_queued() && table.room(late).problem().is_none());
        if says_goodbye {
            leave_room(table.world(HOST));
        }
        table.freeze(HOST, true);
        table.wait(10);
        assert_eq!(table.room(late).problem(), Some(&told));
    }
}

#[test]
fn a_headless_guest_is_told_once_that_it_waits() {
    let (mut table, late) = round_with_a_free_seat();
    table.network.set_conditions(Conditions::PERFECT);
    table.wait(1);
    let (room, mut news) = (table.world(late).remove_resource().unwrap(), Vec::new());
    let ended = play_headless(app().world_mut(), room, false, |item| {
        news.push(item);
        leave_room(table.world(HOST));
    });
    assert_eq!((news, ended), (vec![News::Queued], Err(Problem::HostLeft)));
}

#[test]
fn an_interrupted_headless_player_says_goodbye() {
    let mut table = watched_round(1, Conditions::PERFECT);
    let world = table.world(GUEST);
    let room = world.remove_resource().unwrap();
    world.write_message(AppExit::error());
    assert_eq!(play_headless(world, room, false, drop), Err(Problem::Interrupted));
    table.tick();
    assert_eq!(table.world(HOST).resource::<Game>().seats[GUEST].forfeit.as_deref(), Some("left"));
}

#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{fs, path::Path};

use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::*;
use chainfall_core::{Clock, MatchSetup, Round, SnapshotAppExt, TickSystems};
use chainfall_driver::{Game, PersonPlayer, Player};
use chainfall_rules::{Rules, Style};
use chainfall_store::Home;
use serde::Serialize;

use super::rig::{GUEST, HOST, app_with, entrant, hosting, watching};
use crate::{
    Hosting, Joining, Lineup, Verdict,
    trial::{Conditions, Table, sync_test},
};

#[derive(Resource, Clone, Default, Serialize)]
struct Wind(u64);

/// A build whose mod blows with its own `strength` from tick `from` on.
fn windy(home: &Path, from: u64, strength: u64) -> App {
    let blow =
        move |clock: Res<Clock>, mut wind: ResMut<Wind>| wind.0 = strength * u64::from(clock.tick >= from);
    app_with(|app| {
        app.insert_resource(Home::at(home)).snapshot_resource::<Wind>("wind");
        app.add_systems(FixedUpdate, blow.in_set(TickSystems::Mode));
    })
}

#[test]
fn a_desync_stops_the_round_and_names_the_value_even_in_the_last_tick() {
    for (seed, from) in [(1, 200), (2, 211), (3, 301)] {
        let (home, mut table, mut terms) =
            (tempfile::tempdir().unwrap(), Table::new(seed, Conditions::BAD), hosting(seed));
        terms.request.assignments.push("round.countdown_ticks=0".into());
        terms.request.tick_limit = Some(301);
        table.host(windy(home.path(), from, 1), terms, entrant("puyo")).unwrap();
        table.join(windy(home.path(), from, 2), Joining::default(), entrant("mino"));
        let spectator = table.join(windy(home.path(), from, 1), watching(), entrant("mino"));
        table.wait(3);
        assert!(table.play_round());

        let [host, guest] = [HOST, GUEST].map(|machine| {
            assert_eq!(table.world(machine).resource::<Game>().outcome, None);
            let Some(Verdict::Desync(desync)) = table.room(machine).verdict().cloned() else {
                panic!("no desync")
            };
            assert!(desync.differing == ["wind"] && (from..from + 60).contains(&desync.tick), "{desync}");
            fs::read_to_string(desync.file).unwrap()
        });
        let differing: Vec<_> = host.lines().zip(guest.lines()).filter(|(one, other)| one != other).collect();
        let line = |value| format!(r#"{{"name":"wind","seat":null,"style":null,"value":{value}}}"#);
        assert_eq!(differing, [(&*line(1), &*line(2))]);
        assert_eq!(table.room(spectator).verdict(), Some(&Verdict::Unseen));
        assert!(table.begin_round());
    }
}

#[test]
fn the_sync_test_passes_the_game_and_catches_state_that_does_not_roll_back() {
    let forgetful = |mut ticks: Local<u64>, mut wind: ResMut<Wind>| {
        *ticks += 1;
        wind.0 = *ticks;
    };
    for faulty in [false, true] {
        let mut app = app_with(|app| {
            app.snapshot_resource::<Wind>("wind");
            app.add_systems(FixedUpdate, forgetful.in_set(TickSystems::Mode).run_if(move || faulty));
        });
        let players = [0, 1].map(|person| Box::new(PersonPlayer(person)) as Box<dyn Player>);
        let setup = MatchSetup::new(Rules::classic(), 1, &Style::ALL);
        assert_eq!(sync_test(app.world_mut(), setup, players, 10_000).is_err(), faulty);
        assert_eq!(app.world().resource::<Round>().is_over(), !faulty);
    }
}

#[test]
fn a_desync_of_one_among_four_stops_the_round_for_all_even_those_who_are_out() {
    let (home, mut table) = (tempfile::tempdir().unwrap(), Table::new(1, Conditions::BAD));
    let terms = Hosting { lineup: Lineup::free_for_all(4), ..hosting(1) };
    table.host(windy(home.path(), 300, 1), terms, entrant("puyo")).unwrap();
    for strength in [1, 2, 1] {
        table.join(windy(home.path(), 300, strength), Joining::default(), entrant("mino"));
    }
    assert!(table.begin_round());
    table.room(HOST).resign();
    assert!(table.run_until(30, Table::is_round_over));
    assert!((0..4).all(|machine| matches!(table.room(machine).verdict(), Some(Verdict::Desync(_)))));
    assert!(table.begin_round());
}

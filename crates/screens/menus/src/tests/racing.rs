//! Lengths, retries, the best to beat and the CPU's pace.

use bevy::prelude::KeyCode::{ArrowDown as Down, ArrowRight as Right, ArrowUp as Up, Enter, KeyR, Space};
use chainfall_core::{Boards, Clock, Ending, LineTimes, Tally};
use chainfall_replay::{Library, Recording, Replay};
use chainfall_seats::LocalGame;
use chainfall_view::TimesToBeat;
use tempfile::tempdir;

use super::rig::Rig;

impl Rig {
    /// Plays Sprint 20 with ten lines at `first` seconds of the clock, and the rest at `second`.
    pub(super) fn sprint(&mut self, first: u64, second: u64) {
        self.play("sprint-20", &["mino"], &["round.countdown_ticks=0"]);
        self.tap(&[Space]);
        let world = self.0.world_mut();
        let mut clock = world.resource_mut::<Clock>();
        (clock.elapsed, clock.held) = (60 * second, true);
        Boards::component_mut::<Tally>(world, 0).unwrap().cleared = 20;
        Boards::component_mut::<LineTimes>(world, 0).unwrap().0 =
            [[60 * first; 10], [60 * second; 10]].concat();
        self.end_round(None, Ending::Goal);
    }
}

#[test]
fn a_race_is_listed_once_and_its_length_is_a_row() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.tap(&[Down, Enter]);
    assert!(rig.shows("Dig") && rig.shows("Survival") && rig.shows("Finesse") && !rig.shows("Sprint 100"));
    rig.tap(&[Down, Down, Enter, Down, Right, Up, Enter]);
    assert_eq!(rig.setup().mode, "sprint-100");
}

#[test]
fn a_solo_retry_is_playing_again_within_a_second_and_both_replays_verify() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.play("dig", &["mino"], &[]);
    rig.wait(3.5);
    let first = rig.0.world().resource::<Recording>().name().unwrap().to_owned();
    rig.tap(&[KeyR]);
    rig.wait(0.7);
    assert!((1..20).contains(&rig.0.world().resource::<Clock>().elapsed));
    rig.tap(&[Space]);
    chainfall_driver::close_game(rig.0.world_mut());

    let second = rig.0.world().resource::<Recording>().replay().clone();
    let first = Replay::read(&rig.0.world().resource::<Library>().path(&first)).unwrap();
    for (replay, retried, pieces) in [(first, true, 0), (second, false, 1)] {
        assert_eq!(replay.finish().unwrap().retried, retried);
        assert_eq!(replay.verify(rig.0.world_mut()).unwrap().players[0].pieces, pieces);
    }
}

#[test]
fn a_race_is_run_against_the_best_and_its_results_give_splits() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.sprint(10, 25);
    assert!(rig.shows("Keys a piece") && rig.shows("15.00") && !rig.shows("Attack"));
    let mut rig = Rig::new(home.path());
    rig.sprint(12, 24);
    assert_eq!(rig.0.world().resource::<TimesToBeat>().0[9..11], [600, 1500]);
    assert!(rig.shows("+2.00") && rig.shows("-3.00") && rig.shows("New record"));
}

#[test]
fn survival_ranks_the_longer_time_first() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    for (seconds, verdict) in [(50, "New record"), (40, "No. 2"), (60, "New record")] {
        rig.play("survival", &["mino"], &[]);
        rig.0.world_mut().resource_mut::<Clock>().elapsed = 60 * seconds;
        rig.end_round(None, Ending::Knockout);
        assert!(rig.shows(verdict), "{seconds} s");
    }
}

#[test]
fn the_cpus_pace_is_set_in_the_menus_and_has_records_of_its_own() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.tap(&[Enter, Up, Right, Right]);
    assert!(rig.shows("0.75 a second"));
    rig.tap(&[Down, Enter]);
    assert_eq!(rig.0.world().resource::<LocalGame>().seating.pieces_per_second, Some(0.75));
    rig.end_round(Some(0), Ending::Knockout);
    assert!(rig.shows("Attack a piece") && rig.shows("Garbage cleared"));
    let records = chainfall_platform::text::read(&home.path().join("records.toml")).unwrap();
    assert!(records.contains("cpu.pace=0.75"), "{records}");
}

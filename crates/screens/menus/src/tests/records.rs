#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::fs;

use bevy::prelude::KeyCode::{ArrowDown as Down, Enter, Space};
use chainfall_core::{Boards, Edit, Ending, Score};
use chainfall_driver::apply_edit;
use chainfall_replay::{Library, Pin, Recording};
use tempfile::tempdir;

use super::rig::Rig;

impl Rig {
    /// Plays a round of Endless that ends on this score, and returns the name of its replay.
    fn score(&mut self, points: u32, assignments: &[&str]) -> String {
        self.play("endless", &["puyo"], assignments);
        self.wait(3.5);
        self.tap(&[Space]);
        Boards::component_mut::<Score>(self.0.world_mut(), 0).unwrap().0 = points;
        self.end_round(None, Ending::Knockout);
        self.0.world().resource::<Recording>().name().unwrap().into()
    }

    fn set_a_record(&mut self) -> bool {
        assert_eq!(self.screen(), "results");
        self.shows("New record") || self.shows("in your records")
    }
}

#[test]
fn the_best_five_are_kept_across_launches_with_their_replays_pinned() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    let replays = [3100, 1100, 4100, 5100, 9100, 2100, 2100].map(|points| rig.score(points, &[]));
    assert!(!rig.set_a_record(), "a tie for the last place does not take it");
    let library = rig.0.world().resource::<Library>();
    assert_eq!(
        replays.map(|name| library.is_pinned(&name, Pin::Record)),
        [true, false, true, true, true, true, false]
    );

    let mut rig = Rig::new(home.path());
    rig.tap(&[Down, Down, Enter, Down, Enter, Enter]);
    assert!(
        rig.shows("1.   9,100")
            && rig.shows("5.   2,100")
            && rig.shows("Puyo · Classic")
            && !rig.shows("1,100")
    );
}

#[test]
fn other_rules_have_a_table_of_their_own() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.score(9000, &[]);
    rig.score(100, &["puyo.colours=3"]);
    assert!(rig.shows("New record"));
    rig.score(100, &["puyo.colours=4"]);
    assert!(rig.shows("No. 2"), "a key set to its usual value changes nothing");
}

#[test]
fn only_a_person_who_earned_it_unaided_sets_a_record() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    let cases: [(&str, &[&str], Option<usize>, Ending, bool, bool); 7] = [
        ("sprint", &["mino"], None, Ending::Goal, false, true),
        ("sprint", &["mino"], None, Ending::Goal, true, false),
        ("sprint", &["mino"], None, Ending::Knockout, false, false),
        ("sprint", &["mino:cpu1"], None, Ending::Goal, false, false),
        ("versus", &["mino:cpu1", "puyo"], Some(1), Ending::Knockout, false, true),
        ("versus", &["mino:cpu1", "puyo"], Some(0), Ending::Knockout, false, false),
        ("versus", &["mino", "puyo"], Some(0), Ending::Knockout, false, false),
    ];
    for (mode, seats, winner, ending, edited, counts) in cases {
        rig.play(mode, seats, &[]);
        if edited {
            apply_edit(rig.0.world_mut(), Edit::Clock { seconds: 0 });
        }
        rig.end_round(winner, ending);
        assert_eq!(rig.set_a_record(), counts, "{mode} {seats:?} {ending:?}, edited: {edited}");
    }
}

/// Every later release must read this.
const VERSION_1: &str = r#"version = 1

[[record]]
mode = "sprint"
style = "mino"
changes = []
rules = "classic"
ranked_by = "time"
score = 9000
ticks = 2715
set_at = 1772388309
replay = "2026-03-01_18-05-09.replay"

[[record]]
mode = "versus"
style = "puyo"
against = { cpu = 3, style = "mino" }
changes = ["jammer.rate=120"]
ranked_by = "time"
score = 41280
ticks = 5210
set_at = 1772388309
"#;

#[test]
fn the_first_format_opens_and_a_bad_record_costs_no_other() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("records.toml"), format!("{VERSION_1}\n[[record]]\nmode = 3")).unwrap();
    let mut rig = Rig::new(home.path());
    assert!(rig.shows("records.toml.1.bak"));
    rig.tap(&[Down, Down, Enter, Down, Enter]);
    assert!(rig.shows("0:45.25") && rig.shows("Puyo against Mino CPU Lv. 3 · Custom rules"));
}

#[test]
fn a_chosen_seed_has_a_table_of_its_own() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.score(500, &[]);
    let mut game = rig.0.world().resource::<chainfall_seats::LocalGame>().clone();
    game.request.seed = Some(7);
    game.begin(rig.0.world_mut()).unwrap();
    Boards::component_mut::<Score>(rig.0.world_mut(), 0).unwrap().0 = 100;
    rig.end_round(None, Ending::Knockout);
    assert!(rig.shows("New record"), "the first of its table");
    assert!(fs::read_to_string(home.path().join("records.toml")).unwrap().contains("seed=7"));
}

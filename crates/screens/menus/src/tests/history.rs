#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{fs, path::Path};

use bevy::prelude::KeyCode::{ArrowDown as Down, ArrowRight as Right, Enter};
use chainfall_core::Ending;
use chainfall_files::Downloads;
use chainfall_ui::{Screen, Screens};
use tempfile::tempdir;

use super::rig::Rig;

/// Every later release must read this.
const VERSION_1: &str = r#"{"version":1,"ended":1798700000,"mode":"versus","style":"mino","rules":"modern","player":1,"others":["=Åke, \"the\" wall"],"verdict":"won","assisted":false,"ticks":3600,"score":900,"pieces":120,"keys":420,"extra_presses":9,"faults":6,"cleared":50,"attack":90,"garbage_cleared":31,"replay":null}"#;

fn open(home: &Path) -> Rig {
    let mut rig = Rig::new(home);
    rig.0.world_mut().resource_mut::<Screens>().push(Screen::History);
    rig.wait(0.1);
    rig
}

#[test]
fn every_finished_game_is_kept_and_only_finished_races_are_averaged() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.play("versus", &["puyo:cpu1", "puyo:cpu1"], &[]);
    rig.end_round(Some(0), Ending::Knockout);
    rig.play("versus", &["puyo", "mino:cpu1"], &[]);
    rig.end_round(Some(1), Ending::Knockout);
    [90, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30].into_iter().for_each(|seconds| rig.sprint(10, seconds));
    rig.play("sprint-20", &["mino"], &["round.countdown_ticks=0"]);
    rig.end_round(None, Ending::Knockout);
    rig.play("sprint-20", &["mino"], &[]);

    let mut rig = open(home.path());
    assert!(rig.shows("Sprint 20 · Mino") && rig.shows("0:30.00  /  0:35.00") && rig.shows("Unfinished"));
    rig.tap(&[Right]);
    assert!(rig.shows("Versus · Puyo · Classic") && rig.shows("1 (0 won)"));
    assert_eq!(fs::read_to_string(home.path().join("history.jsonl")).unwrap().lines().count(), 14);
}

#[test]
fn the_csv_keeps_a_name_as_text() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("history.jsonl"), VERSION_1).unwrap();
    let mut rig = open(home.path());
    rig.0.insert_resource(Downloads(home.path().into()));
    rig.tap(&[Down, Enter]);
    let mut table = csv::Reader::from_path(home.path().join("chainfall-history.csv")).unwrap();
    let (names, row) = (table.headers().unwrap().clone(), table.records().next().unwrap().unwrap());
    let cell = |name| &row[names.iter().position(|it| it == name).unwrap()];
    assert_eq!(cell("others"), "'=Åke, \"the\" wall");
    let figures = ["pieces_a_second", "keys_a_piece", "finesse_percent", "attack_a_minute", "attack_a_piece"];
    assert_eq!(figures.map(cell), ["2.000", "3.500", "95.000", "90.000", "0.750"]);
}

#[test]
fn a_file_however_saved_loses_only_its_bad_lines_and_is_added_to() {
    let text = format!("\u{FEFF}{VERSION_1}\r\n\r\n{}", &VERSION_1[..40]);
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("history.jsonl"), bytes).unwrap();
        // From another folder: one game that is known, and one that is not.
        fs::write(
            home.path().join("history-2.jsonl"),
            [VERSION_1, &VERSION_1.replace("won", "lost")].join("\n"),
        )
        .unwrap();
        Rig::new(home.path()).sprint(10, 20);
        let mut rig = open(home.path());
        assert!(rig.shows("left out 1 that cannot be read, from line 3"));
        let mut kinds = [rig.shows("0:20.00"), rig.shows("2 (1 won)")];
        rig.tap(&[Right]);
        kinds = [kinds[0] || rig.shows("0:20.00"), kinds[1] || rig.shows("2 (1 won)")];
        assert_eq!(kinds, [true; 2]);
    }
}

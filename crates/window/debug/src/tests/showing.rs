use bevy::prelude::*;
use chainfall_core::{Boards, Edit, Hud, SnapshotAppExt};
use chainfall_replay::{Playback, Recording};

use super::rig::Rig;
use crate::{
    PanelAppExt, PanelSection, board_table,
    command::Command,
    egui,
    log::{EventLog, Exported, to_csv},
};

#[test]
fn with_no_margin_the_rate_is_52_and_then_35() {
    let mut rig = Rig::new(&["puyo:cpu1"], &["jammer.margin_seconds=0"]);
    rig.wait(32 * 60 - 1);
    assert_eq!(rig.row("Rate in force"), ["Rate in force", "52"]);
    assert_eq!(rig.row("Multiplier")[1], "× 3/4");
    rig.wait(1);
    assert_eq!(rig.row("Rate in force")[1], "35");
    assert_eq!(rig.row("Next step in")[1], "32.0 s");
}

#[test]
fn every_figure_and_both_plots_show_at_once() {
    let mut rig = Rig::new(&["puyo:cpu2", "mino:cpu2"], &[]);
    let award = |rig: &mut Rig| Boards::component::<Hud>(rig.world(), 1).unwrap().last_award;
    while award(&mut rig).is_none() {
        rig.wait(60);
    }
    let rows = "Score,Phase,Chain or REN,Back-to-back,Rate in force,Initial rate,Multiplier,Next step in,\
                Carry,Jammers made,Offset,Stored,Sent,Waiting (ready)";
    for label in rows.split(',') {
        assert_eq!(rig.row(label).len(), 3, "{label}");
    }
    let (formula, texts) = (award(&mut rig).unwrap().formula(), rig.texts());
    let count = |wanted: &str| texts.iter().filter(|(text, _)| text == wanted).count();
    assert!(count(&formula) > 0, "{formula}");
    assert_eq!((count("Rate"), count("0:10") + count("0:30") >= 2), (1, true), "each plot has its time axis");
}

#[test]
fn a_mod_gets_a_section_and_a_place_in_the_tree() {
    #[derive(Resource, Clone, Default, serde::Serialize)]
    struct Combo(u32);

    let mut rig = Rig::new(&["mino"], &[]);
    let draw = |world: &World, ui: &mut _| board_table(world, ui, |table| table.row("Heat", |_| Some(451)));
    rig.app.add_panel_section(PanelSection::new("Oven", draw));
    rig.app.add_panel_section(PanelSection::new("Fridge", draw).for_mod("fridge"));
    rig.app.snapshot_resource::<Combo>("oven.combo").insert_resource(Combo(77));
    rig.click("Components");
    let texts: Vec<_> = rig.texts().into_iter().map(|(text, _)| text).collect();
    for shown in ["Oven", "451", "oven.combo", "77", "jammer.tray"] {
        assert!(texts.contains(&shown.into()), "{shown}");
    }
    assert!(!texts.contains(&"Fridge".into()));
}

#[test]
fn the_log_adds_up_to_the_score_and_is_saved_as_csv() {
    let mut rig = Rig::new(&["mino:cpu2", "mino:cpu1"], &[]);
    rig.wait(2400);
    rig.run(Command::GoTo(1000));
    rig.run(Command::Freeze(false));
    rig.wait(1400);
    rig.click("Save CSV");

    let mut csv = csv::Reader::from_path(&rig.world().resource::<Exported>().0).unwrap();
    let rows: Vec<_> = csv.records().map(Result::unwrap).filter(|row| &row[2] == "1").collect();
    let scored: Vec<_> = rows.iter().filter(|row| &row[5] == "points").collect();
    assert!(scored.iter().all(|row| row[6].ends_with(&format!("= {}", &row[4]))));
    let total: u32 = scored.iter().map(|row| row[4].parse::<u32>().unwrap()).sum();
    assert_eq!(total, Boards::component::<Hud>(rig.world(), 0).unwrap().score);
    assert!(rows.iter().any(|row| &row[3] == "attack" && row[6].contains(" / 70 = ")));
}

#[test]
fn a_replay_has_the_log_of_its_game_wherever_it_is_sought_to() {
    let mut rig = Rig::new(&["puyo:cpu2", "mino:cpu2"], &[]);
    rig.wait(300);
    rig.run(Command::Edit(Edit::Incoming { seat: 0, amount: 4 }));
    rig.wait(900);
    let (live, replay) =
        (EventLog::of(rig.world()).to_vec(), rig.world().resource::<Recording>().replay().clone());
    Playback::begin(rig.world(), replay).unwrap();
    rig.run(Command::GoTo(1200));
    assert_eq!(EventLog::of(rig.world()), live);
    rig.run(Command::GoTo(0));
    assert_eq!(EventLog::of(rig.world()), []);
}

#[test]
fn a_mods_event_stays_text_in_a_spreadsheet() {
    let mut rig = Rig::new(&["puyo"], &["jammer.margin_seconds=0"]);
    rig.wait(1);
    let mut entry = EventLog::of(rig.world())[0].clone();
    entry.line.event = "=SUM(A1,\"x\")".into();
    let csv = String::from_utf8(to_csv(&[entry]).unwrap()).unwrap();
    assert_eq!(csv.lines().nth(1), Some(r#"1,0.017,1,"'=SUM(A1,""x"")",52,points,70 * 3/4 = 52"#));
}

#[test]
fn clears_and_drops_add_up_to_the_score() {
    let mut rig = Rig::new(&["mino:cpu3"], &[]);
    rig.wait(20 * 60);
    let parts: Vec<u32> =
        rig.row("Clears + drops")[1].split(" + ").map(|part| part.parse().unwrap()).collect();
    assert!(parts[1] > 0 && parts[0].is_multiple_of(50), "{parts:?}: clears come in fifties");
    assert_eq!(rig.row("Score")[1], (parts[0] + parts[1]).to_string());
}

#[test]
fn a_phones_sheet_has_every_part_of_the_panel_and_closes() {
    let mut rig = Rig::new(&["puyo:cpu2", "mino:cpu2"], &[]);
    rig.sheet = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(400.0, 350.0)));
    rig.wait(60);
    let tabs =
        [("Components", "Round"), ("Events", "Save CSV"), ("Figures", "Rate in force"), ("Tools", "to P2")];
    for (tab, shown) in tabs {
        rig.click(tab);
        assert!(rig.texts().iter().any(|(text, _)| text == shown), "{shown}");
    }
    for whole in ["Rewind", "P2", "Send"] {
        assert!(rig.texts().iter().any(|(text, _)| text == whole), "{whole}");
    }
    rig.click("Pause");
    rig.click("Close");
    assert!(rig.world().resource::<chainfall_driver::Pace>().frozen && rig.desk.asks_to_close);
}

#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use bevy::prelude::{
    KeyCode::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up, Enter, Escape},
    *,
};
use chainfall_bot::puyo::PuyoBot;
use chainfall_core::{CatalogAppExt, Ending, MatchRequest, ModInfo};
use chainfall_driver::Holder;
use chainfall_rules::Style;
use chainfall_seats::{CpuAppExt, CpuInfo, LocalGame};
use chainfall_ui::{act, prelude::*};
use tempfile::tempdir;

use super::rig::Rig;
use crate::StartGame;

fn with_rusty(app: &mut App) {
    app.add_cpu(CpuInfo::new("rusty", |_, temper| PuyoBot::new(temper)).with_styles(&[Style::Puyo]))
        .add_translation("en", "cpu-rusty = Old Rusty");
}

#[test]
fn a_mods_screen_starts_a_game_whose_record_lists_its_cpus_and_seat_options() {
    let home = tempdir().unwrap();
    let mut rig = Rig::with(home.path(), |app| {
        let seats = ["puyo", "puyo:cpu=rusty", "mino:cpu2"].map(|seat| seat.parse().unwrap());
        let mut game = LocalGame::new(MatchRequest::default(), seats.into());
        game.request.seats[0].options.insert("hat".into(), "tall".into());
        let start = Item::button("go", act::queue(StartGame(game)));
        app.add_plugins(with_rusty)
            .add_mod(ModInfo::new("hats", 1).always_on().with_seat_option("hat", ["flat", "tall"]))
            .add_screen("arena", move || Menu::new("arena").item(start.clone()))
            .add_entry(Place::Title, 0, Item::link("arena", "arena"));
    });
    rig.tap(&[Enter, Enter]);
    assert_eq!((rig.screen(), &rig.game().seats[1].holder), ("game", &Holder::NamedCpu("rusty".into())));
    rig.end_round(Some(0), Ending::Knockout);
    assert!(rig.shows("New record") && rig.shows("Old Rusty"));
    rig.tap(&[Escape]);
    assert_eq!(rig.screen(), "arena");

    let records = std::fs::read_to_string(home.path().join("records.toml")).unwrap();
    let changes = r#"changes = ["cpu.2=mino:cpu2", "mod=hats", "player.option.hat=tall"]"#;
    assert!(records.contains(changes) && records.contains(r#"name = "rusty""#), "{records}");
}

#[test]
fn a_mods_cpu_is_chosen_in_the_menus_and_a_level_stands_in_without_the_mod() {
    let home = tempdir().unwrap();
    let mut rig = Rig::with(home.path(), with_rusty);
    // The second seat's style, and then back past the person to the end of its list.
    rig.tap(&[Enter, Down, Down, Right, Down, Down, Left, Up, Left, Left]);
    assert!(rig.shows("Old Rusty"));

    let second_holder = |mut rig: Rig| {
        rig.tap(&[Enter, Enter]);
        rig.game().seats[1].holder.clone()
    };
    assert_eq!(second_holder(Rig::with(home.path(), with_rusty)), Holder::NamedCpu("rusty".into()));
    assert_eq!(second_holder(Rig::new(home.path())), Holder::Cpu(1));
}

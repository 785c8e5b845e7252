#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use bevy::prelude::{KeyCode::*, *};
use chainfall_core::MatchSetup;
use chainfall_driver::{Game, Holder};
use chainfall_menus::StartGame;
use chainfall_rules::Style;
use chainfall_seats::LocalGame;
use chainfall_view::{Explained, VideoSettings};
use tempfile::TempDir;

use super::rig::Rig;
use crate::{course::Spot, outing::Venture};

fn rival(rig: &Rig) -> Holder {
    rig.0.world().resource::<Game>().seats[1].holder.clone()
}

fn on_the_map() -> (Rig, TempDir) {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::new(home.path());
    rig.press(&[Escape, Enter]);
    assert_eq!(rig.screen(), "journey-map");
    (rig, home)
}

#[test]
fn a_first_launch_leads_through_the_lessons_to_a_first_win() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::new(home.path());
    assert_eq!(rig.screen(), "journey-welcome");
    rig.press(&[ArrowDown]);
    for _ in 0..3 {
        rig.press(&[Enter]);
        assert_eq!(rig.screen(), "journey-lesson");
        rig.pass_course();
        rig.wait(1.0);
        assert!(rig.shows("Make no mistake"));
        rig.press(&[Enter]);
        assert_eq!(rig.screen(), "journey-map");
    }
    assert!(rig.shows("Duel: Tock") && rig.shows("★ 9 / 126"));
    rig.press(&[Enter]);
    assert!(!rig.0.world().resource::<VideoSettings>().all_figures);
    assert_eq!(*rig.0.world().resource::<Explained>(), Explained::default());
    rig.end_round(Some(1));
    assert!(!rig.shows("Next Stage"));
    rig.press(&[Enter]);
    rig.end_round(Some(0));
    assert_eq!(rig.progress().stars(Spot { style: Style::Mino, index: 3 }), [true, false, true]);
    rig.press(&[Enter]);
    assert!(rig.screen() == "journey-map" && rig.shows("T-spins and RENs") && rig.shows("Tock Lv. 0.5"));

    drop(rig);
    let mut rig = Rig::new(home.path());
    assert_eq!(rig.screen(), "title");
    rig.press(&[Enter]);
    assert!(rig.shows("★ 11 / 126"));
    assert!(!std::fs::read_to_string(home.path().join("records.toml")).unwrap().contains("[[record]]"));
}

#[test]
fn someone_who_knows_the_game_gets_the_title_and_every_figure() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::new(home.path());
    rig.press(&[End, Enter]);
    assert!(rig.screen() == "title" && rig.0.world().resource::<VideoSettings>().all_figures);
}

#[test]
fn the_rival_grows_after_a_win_and_eases_after_a_loss() {
    let (mut rig, _home) = on_the_map();
    rig.press(&[End, ArrowUp, ArrowUp, Enter]);
    assert_eq!(rival(&rig), Holder::NamedCpu("pip@0.5".into()));
    for winner in [0, 0, 1] {
        rig.end_round(Some(winner));
        rig.press(&[Enter]);
    }
    let levels: Vec<_> = rig.progress().bouts.iter().map(|bout| bout.level).collect();
    let next = rig.progress().rating(Style::Puyo).hundredths();
    assert!(levels[0] < levels[1] && levels[1] < levels[2] && next < levels[2], "{levels:?} {next}");
    assert_eq!(rig.progress().days(Style::Puyo).iter().map(|day| day.wins).sum::<u32>(), 2);
}

#[test]
fn the_daily_seed_depends_on_the_day_alone() {
    let seeds = [(Style::Puyo, 20_000), (Style::Mino, 20_000), (Style::Puyo, 20_001)].map(|(style, day)| {
        let (mut rig, _home) = on_the_map();
        rig.run(Venture::Daily(style, day));
        rig.end_round(None);
        assert!(rig.shows("Days in a row: 1"));
        rig.0.world().resource::<MatchSetup>().seed
    });
    assert!(seeds[0] == seeds[1] && seeds[1] != seeds[2]);
}

#[test]
fn after_a_win_in_versus_the_first_choice_is_a_step_harder() {
    let (mut rig, _home) = on_the_map();
    rig.run(Venture::Stage(Spot { style: Style::Puyo, index: 3 }));
    rig.end_round(Some(0));
    let seats = ["mino", "puyo:cpu=bao@3.5"].map(|seat| seat.parse().unwrap());
    rig.run(StartGame(LocalGame::new(default(), seats.into())));
    for (role, rate) in [("bao@4", None), ("bao@5", None), ("bao@5", Some(56))] {
        rig.end_round(Some(0));
        assert!(!rig.shows("Next Stage"));
        rig.press(&[Enter]);
        let seat_rate = rig.0.world().resource::<MatchSetup>().seats[1].rate;
        assert_eq!((rival(&rig), seat_rate), (Holder::NamedCpu(role.into()), rate));
    }
    rig.end_round(Some(1));
    assert!(!rig.shows("Next:"));
}

#[test]
fn a_character_is_chosen_from_the_map_and_a_rival_on_the_versus_screen() {
    let (mut rig, _home) = on_the_map();
    rig.press(&[ArrowDown, ArrowDown, ArrowDown, Enter, End]);
    assert!(rig.shows("small dragon"));
    rig.press(&[Enter]);
    assert!(rig.screen() == "journey-map" && rig.shows("Vega"));

    // Down the first card to its head, across, and down to the second's character.
    rig.press(&[Escape, ArrowDown, Enter, ArrowDown, ArrowDown, ArrowRight]);
    rig.press(&[ArrowDown, ArrowDown, ArrowDown, ArrowRight, ArrowRight, Home, Enter]);
    assert_eq!(rival(&rig), Holder::NamedCpu("kiri@1".into()));
    assert_eq!(rig.0.world().resource::<chainfall_cast::Lineup>().of(0).unwrap().name(), "vega");
}

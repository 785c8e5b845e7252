#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{collections::HashSet, fs};

use bevy::prelude::KeyCode;
use chainfall_bot::Dial;
use chainfall_rules::{Rng, Style};
use chainfall_store::{
    Home, Notices,
    transfer::{Kind, Renames},
};
use tempfile::TempDir;

use super::rig::Rig;
use crate::{Bout, Stage, course::Spot, rating};

const SAVED: &str = r#"version = 1
learnt = ["puyo-margin", "from-a-later-release"]

[[star]]
style = "puyo"
stage = "steps"
goals = [true, false, true]

[[star]]
style = "puyo"
stage = "tock"
goals = [true, true, false]

[[bout]]
style = "puyo"
level = 120
won = true
at = 1800000000

[[daily]]
day = 20000
style = "mino"
score = 1234

[[day]]
day = 20000
style = "puyo"
rounds = 4
contests = 4
wins = 1
ticks = 6000
pieces = 100
attack = 50
best_chain = 3

[[day]]
day = 20003
style = "puyo"
rounds = 4
contests = 4
wins = 3
ticks = 6000
pieces = 50
attack = 50
best_chain = 5
"#;

fn opened(text: &str) -> (Rig, TempDir) {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("journey.toml"), text).unwrap();
    (Rig::new(home.path()), home)
}

#[test]
fn a_saved_journey_opens_whole_and_the_profile_shows_its_trend() {
    let (mut rig, _home) = opened(&format!("\u{FEFF}{}", SAVED.replace('\n', "\r\n")));
    let progress = rig.progress();
    assert_eq!((progress.star_count(Style::Puyo), progress.star_count(Style::Mino)), (4, 0));
    assert_eq!((progress.frontier(Style::Puyo).number(), progress.last_open(Style::Puyo)), ("2-1".into(), 8));
    assert_eq!([20_000, 20_001, 20_002].map(|day| progress.streak(day)), [1, 1, 0]);
    assert!(rig.0.world().resource::<chainfall_view::Explained>().rate);

    rig.press(&[KeyCode::Enter, KeyCode::End, KeyCode::Enter]);
    assert!(rig.shows("50% ▲") && rig.shows("0.75 ▼") && rig.shows("5 ▲") && rig.shows(": 75%"));
}

#[test]
fn damage_costs_only_the_entry_that_it_is_in() {
    for (old, new) in [("[true, false, true]", "\"all\""), ("stage = \"steps\"", "stage = \"steps")] {
        let (mut rig, home) = opened(&SAVED.replace(old, new));
        assert!(rig.shows("journey.toml.1.bak") && home.path().join("journey.toml.1.bak").exists());
        assert_eq!(rig.progress().stars(Spot { style: Style::Puyo, index: 6 }), [true, true, false]);
        assert_eq!((rig.progress().bouts.len(), rig.progress().days(Style::Puyo).len()), (1, 2));
    }
    let (rig, home) = opened(&SAVED.replace("version = 1", "version = 2"));
    assert_eq!(rig.progress().star_count(Style::Puyo), 0);
    assert!(fs::read_to_string(home.path().join("journey.toml.1.bak")).unwrap().contains("version = 2"));
}

#[test]
fn two_folders_join_their_stars_and_count_no_day_twice() {
    let (_, theirs) = opened(
        &SAVED.replace("[true, false, true]", "[true, true, false]").replace("rounds = 4", "rounds = 3"),
    );
    let (_, ours) = opened(SAVED);
    let sorted = Home::at(theirs.path()).bundle().unwrap().sort();
    let parcel = sorted.parcels.iter().find(|parcel| parcel.kind == Kind::Journey).unwrap();
    Home::at(ours.path()).unite(parcel, &Renames::default(), &mut Notices::default()).unwrap();

    let rig = Rig::new(ours.path());
    assert_eq!(rig.progress().star_count(Style::Puyo), 5);
    assert_eq!(rig.progress().days(Style::Puyo).iter().map(|day| day.rounds).collect::<Vec<_>>(), [4, 4]);
}

#[test]
fn each_map_has_42_stages_with_ids_of_their_own() {
    for style in Style::ALL {
        assert_eq!(Stage::all(style).iter().map(|stage| &stage.id).collect::<HashSet<_>>().len(), 42);
        assert!(Stage::all(style).iter().all(|stage| stage.duel.is_some() == stage.lessons.is_empty()));
    }
}

#[test]
fn the_rating_finds_a_player_of_any_strength_and_follows_one_who_improves() {
    let mut rng = Rng::new(0, "bouts");
    for (before, after) in [(30, 30), (250, 250), (450, 450), (100, 250)] {
        let (mut wins, mut played) = (0, 0);
        for _ in 0..20 {
            let mut bouts = Vec::new();
            for at in 0..60 {
                let level = rating(&bouts, Dial::new(50)).hundredths();
                let lead = f64::from(if at < 20 { before } else { after }) - f64::from(level);
                let won = rng.chance((100.0 / (1.0 + (-lead / 25.0).exp())) as u32);
                bouts.push(Bout { style: Style::Puyo, level, won, at });
                if at >= if before == after { 15 } else { 45 } {
                    (wins, played) = (wins + u32::from(won), played + 1);
                }
            }
        }
        let fair = if before == after { 46..=53 } else { 40..=60 };
        assert!(fair.contains(&(100 * wins / played)), "{before} to {after}: {wins} of {played}");
    }
}

//! `home` is a player's folder as the first release saved it. Never save it again.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{fs, path::Path};

use chainfall::{
    debug::DebugPlugin,
    prelude::*,
    replay::Replay,
    sound::check_sound_pack,
    store::{Home, Notices, RuleSets},
    ui::Language,
    view::{ActiveSkin, VideoSettings},
};
use chainfall_app::{HeadlessPlugins, WindowPlugins};
use chainfall_coach::Page;

fn released(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/home").join(name)
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        fs::read_dir(from)
            .unwrap()
            .flatten()
            .for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    } else {
        fs::copy(from, to).unwrap();
    }
}

/// Whether `now` still has every value of `then`.
fn keeps(now: &toml::Value, then: &toml::Value) -> bool {
    match then.as_table() {
        Some(then) => then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then))),
        None => now == then,
    }
}

#[test]
fn settings_records_drills_and_packs_open_whole() {
    let home = tempfile::tempdir().unwrap();
    copy(&released(""), home.path());
    let mut app = App::new();
    app.insert_resource(Home::at(home.path()))
        .add_plugins((MinimalPlugins, bevy::input::InputPlugin, GameplayPlugins, HeadlessPlugins))
        .add_plugins(WindowPlugins.build().disable::<DebugPlugin>());
    let read = |path: &Path| toml::Value::Table(fs::read_to_string(path).unwrap().parse().unwrap());
    app.update();
    let usual_colour = app.world().resource::<ActiveSkin>().seat_colour(0);

    // A change has the whole file written again, from what was read.
    app.world_mut().resource_mut::<Language>().choice = "de".into();
    app.world_mut().resource_mut::<VideoSettings>().skin = "night".into();
    (0..3).for_each(|_| app.update());
    assert_eq!(app.world().resource::<Locale>().get("menus-versus"), "Duell");
    assert_ne!(app.world().resource::<ActiveSkin>().seat_colour(0), usual_colour);
    assert!(app.world().resource::<RuleSets>().named("five").is_some());
    assert_eq!(format!("{:?}", app.world().resource::<Notices>()), format!("{:?}", Notices::default()));
    app.world_mut().resource_mut::<Language>().choice = Language::SYSTEM.into();
    app.world_mut().resource_mut::<VideoSettings>().skin = VideoSettings::default().skin;
    app.world_mut().write_message(AppExit::Success);
    app.update();

    for name in ["settings.toml", "records.toml", "drills.toml"] {
        assert!(keeps(&read(&home.path().join(name)), &read(&released(name))), "{name}");
    }
    assert_eq!(check_sound_pack(&released("sounds/quiet")), Ok(1));
}

#[test]
fn the_position_opens_and_the_records_replay_verifies() {
    let position = fs::read_to_string(released("positions/puyo.json")).unwrap();
    let pages = Page::read_all(&position, &Rules::classic()).unwrap();
    assert_eq!((pages[0].layout.tiles().len(), pages[0].conditions.goal.is_some()), (6, true));

    let replay = Replay::read(&released("replays/2026-12-25_14-15-32.replay")).unwrap();
    assert_eq!(replay.verify(TestRig::new(()).app.world_mut()).unwrap().players[0].score, 15);
}

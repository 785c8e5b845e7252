//! Files that arrive and leave: on the command line, and dropped on the whole game.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    fs,
    path::{Path, PathBuf},
};

use KeyCode::{ArrowDown, Enter, Escape};
use bevy::input::{
    ButtonState,
    keyboard::{Key, KeyboardInput},
};
use chainfall::{
    debug::DebugPlugin,
    driver::{Game, GameKind},
    prelude::*,
    replay::Replay,
    seats::LocalGame,
    store::{Home, Notices, RuleSets},
    ui::{Go, Language, Screen},
    view::{ActiveSkin, VideoSettings},
};
use chainfall_app::{HeadlessPlugins, WindowPlugins};
use chainfall_files::Downloads;
use chainfall_formats::{LinkCommand, PageLink};

use crate::support::Sandbox;

const REPLAY: &str = "replays/2026-12-25_14-15-32.replay";

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/home").join(name)
}

struct Rig {
    app: App,
    home: Sandbox,
    outside: Sandbox,
}

impl Rig {
    fn new() -> Self {
        let (mut app, home, outside) = (App::new(), Sandbox::new(), Sandbox::new());
        app.insert_resource(Home::at(home.path("")))
            .insert_resource(Downloads(outside.path("downloads")))
            .add_plugins((MinimalPlugins, bevy::input::InputPlugin, GameplayPlugins, HeadlessPlugins))
            .add_plugins(WindowPlugins.build().disable::<DebugPlugin>());
        app.world_mut().resource_mut::<Language>().choice = "en".into();
        let mut rig = Self { app, home, outside };
        rig.settle();
        rig
    }

    fn settle(&mut self) {
        (0..4).for_each(|_| self.app.update());
    }

    fn drop(&mut self, path_buf: PathBuf) {
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        self.settle();
    }

    fn go(&mut self, screen: Screen) {
        Go::to(screen).apply(self.app.world_mut());
        self.settle();
    }

    fn tap(&mut self, keys: &[KeyCode]) {
        for &key_code in keys {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let (logical_key, window) = (Key::Dead(None), Entity::PLACEHOLDER);
                let event = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
                self.app.world_mut().write_message(event);
                self.settle();
            }
        }
    }

    fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    fn kind(&self) -> Option<GameKind> {
        self.app.world().get_resource::<Game>().map(|game| game.kind)
    }

    #[track_caller]
    fn shows(&mut self, wanted: &str) {
        let world = self.app.world_mut();
        let texts: Vec<_> = world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect();
        assert!(texts.iter().any(|text| text.contains(wanted)), "{texts:?}");
    }
}

#[test]
fn a_dropped_replay_or_position_opens() {
    let mut rig = Rig::new();
    rig.drop(released(REPLAY));
    assert!(rig.kind() == Some(GameKind::Replay) && rig.home.path(REPLAY).exists());
    rig.drop(released("positions/puyo.json"));
    assert!(rig.kind() == Some(GameKind::Lab) && rig.get::<Screens>().is_on(Screen::LabBoard));
    assert!(!rig.home.path("positions").exists());

    rig.drop(released(REPLAY));
    assert_eq!(rig.kind(), Some(GameKind::Lab), "the lab's history is worth more");
    rig.shows("is here already. It is under Replays.");
    rig.go(Screen::LabOpen);
    rig.drop(released("positions/puyo.json"));
    assert!(rig.get::<Screens>().is_on(Screen::LabBoard) && rig.home.path("positions/puyo.json").exists());
}

#[test]
fn a_round_goes_on_whatever_is_dropped_on_it() {
    let mut rig = Rig::new();
    LocalGame::new(default(), vec!["puyo".parse().unwrap()]).begin(rig.app.world_mut()).unwrap();
    for name in [REPLAY, "positions/puyo.json", "settings.toml"] {
        rig.drop(released(name));
        assert!(rig.kind() == Some(GameKind::Local) && rig.get::<Screens>().is_on(Screen::Game));
        assert!(rig.home.path(name).exists());
    }
    chainfall::driver::close_game(rig.app.world_mut());
    rig.settle();
    assert!(rig.get::<Screens>().is_on(Screen::ReplaceSettings));
    rig.tap(&[Escape]);
    assert!(
        rig.get::<Screens>().contains(Screen::Title)
            && !rig.get::<Screens>().contains(Screen::Game)
            && rig.get::<Language>().choice == "en"
    );
}

#[test]
fn an_exported_folder_is_in_use_as_soon_as_it_is_imported() {
    let mut first = Rig::new();
    first.drop(released(""));
    first.shows(
        "Added 1 replay, 1 position, 1 rule set, 1 skin, 1 sound pack, 1 language, 1 record, 1 solved drill.",
    );
    first.tap(&[Enter]);
    first.app.world_mut().resource_mut::<VideoSettings>().skin = "night".into();
    first.app.world_mut().resource_mut::<Language>().choice = "de".into();
    first.go(Screen::Files);
    first.shows("quiet");
    first.tap(&[ArrowDown, Enter]);
    let zip = fs::read_dir(first.outside.path("downloads")).unwrap().next().unwrap().unwrap().path();
    first.shows(zip.to_str().unwrap());

    let mut second = Rig::new();
    let usual_colour = second.get::<ActiveSkin>().seat_colour(0);
    second.drop(zip);
    assert!(second.get::<RuleSets>().named("five").is_some() && second.get::<Language>().choice == "en");
    second.tap(&[ArrowDown, Enter]);
    assert_eq!(second.get::<Locale>().get("menus-versus"), "Duell");
    assert_ne!(second.get::<ActiveSkin>().seat_colour(0), usual_colour);
    second.go(Screen::Records);
    second.shows("Endless");
    second.get::<chainfall::store::Saves>().finish();
    let read = |name| fs::read_to_string(second.home.path(name)).unwrap();
    assert!(read("settings.toml").contains("night") && read("settings.toml.1.bak").contains("aurora"));
    assert_eq!(read("records.toml").matches("[[record]]").count(), 1);
    assert_eq!(format!("{:?}", second.get::<Notices>()), format!("{:?}", Notices::default()));
}

#[test]
fn copy_link_says_how_to_set_the_site() {
    let mut rig = Rig::new();
    rig.drop(released(REPLAY));
    rig.tap(&[Escape]);
    rig.go(Screen::Replays);
    rig.tap(&[Enter, ArrowDown, ArrowDown, ArrowDown, Enter]);
    rig.shows("under Files, as “Site for links”");
    rig.tap(&[ArrowDown, Enter]);
    let copy = rig.outside.path("downloads").join(released(REPLAY).file_name().unwrap());
    assert_eq!(fs::read(copy).unwrap(), fs::read(released(REPLAY)).unwrap());
}

#[test]
fn the_command_line_moves_a_folder_and_replaces_settings_only_when_told() {
    let (first, second) = (Sandbox::new(), Sandbox::new());
    assert!(first.command("folder import").arg(released("")).output().unwrap().status.success());
    assert_eq!(first.run("folder export all.zip").status, Some(0));
    first.run("folder export all.zip").failed_with(1, "all.zip: ");

    fs::copy(first.path("all.zip"), second.path("all.zip")).unwrap();
    fs::write(second.path("settings.toml"), "[video]\nskin = \"paper\"").unwrap();
    let ran = second.run("folder import all.zip");
    ran.failed_with(0, "--replace-settings");
    assert!(ran.stdout.starts_with("Added 1 replay, ") && second.run("rules --rules five").status == Some(0));
    assert!(second.run("folder import all.zip --replace-settings").stdout.contains("settings.toml.1.bak"));
    assert_eq!(fs::read(second.path("settings.toml")).unwrap(), fs::read(released("settings.toml")).unwrap());
}

#[test]
fn a_file_with_a_fault_is_named_and_not_kept() {
    let sandbox = Sandbox::new();
    let faults = [
        ("a.replay", "hello", "a.replay is not a replay"),
        ("a.json", r#"{"style": "tetra"}"#, "line 1: `style`"),
        ("a.toml", "[jammer]\nrate = 0", "line 2: `jammer.rate` must be"),
        ("b.toml", "finish = \"matt\"", "b.toml cannot be used: line 1"),
        ("my words.ftl", "a = b", "is not a language tag"),
        ("de.ttf", "font", "a font for no language pack"),
        ("song.ogg", "OggS", "is not a sound pack"),
    ];
    for (name, text, message) in faults {
        fs::write(sandbox.path(name), text).unwrap();
        let output = sandbox.command("folder import").arg(name).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(message),
            "{output:?}"
        );
        fs::remove_file(sandbox.path(name)).unwrap();
    }
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn a_replay_verifies_from_its_word_or_its_link() {
    let (sandbox, fixtures) = (Sandbox::new(), released("../../../crates/play/replay/tests/fixtures"));
    for file in fs::read_dir(fixtures).unwrap().map(|entry| entry.unwrap().path()) {
        let replay = Replay::read(&file).unwrap();
        let (word, result) = (replay.to_word().unwrap(), &replay.finish().unwrap().result);
        let link = PageLink::new(LinkCommand::Replay, word.clone()).to_address("https://example.org/");
        for text in [&word, &format!("<{link}>.")] {
            let lines = sandbox.run(&format!("replay --verify {text}")).lines();
            assert_eq!(lines[0]["checksum"], serde_json::to_value(result).unwrap()["checksum"]);
        }
        sandbox.run(&format!("replay --verify {}", &link[..900])).failed_with(1, "the link ends too early");
        sandbox.run(&format!("lab {link}")).failed_with(1, "a link to a replay");
    }
}

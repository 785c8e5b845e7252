#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{fs, time::Duration};

use KeyCode::{ArrowDown, ArrowRight, ArrowUp, Comma, End, Enter, Escape, KeyT, PageDown, Period, Space};
use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use chainfall_controls::ControlMessage;
use chainfall_core::Clock;
use chainfall_driver::{DriverPlugin, Game, GameKind, Holder, Pace, close_game};
use chainfall_gameplay::GameplayPlugins;
use chainfall_replay::{Library, Pin, Playback, Recording, Replay, ReplayPlugin};
use chainfall_store::{Home, StorePlugin, write_atomically};
use chainfall_ui::{Language, UiPlugin, prelude::*};
use tempfile::TempDir;

use crate::TheatrePlugin;

const GAME: &[u8] = include_bytes!("../../../play/replay/tests/fixtures/puyo-mino.replay");
const NAME: &str = "2026-01-02_03-04-05.replay";

struct Rig(App, #[expect(dead_code, reason = "held until the test ends")] TempDir);

impl Rig {
    /// The browser, open on these files.
    fn new(files: &[(&str, &[u8])]) -> Self {
        let (home, mut app) = (tempfile::tempdir().unwrap(), App::new());
        for (name, bytes) in files {
            write_atomically(&home.path().join("replays").join(name), bytes).unwrap();
        }
        app.insert_resource(Home::at(home.path()))
            .add_plugins((TimePlugin, InputPlugin, StorePlugin, UiPlugin))
            .add_plugins((GameplayPlugins, DriverPlugin, ReplayPlugin, TheatrePlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_micros(16_667)))
            .add_screen("title", || Menu::new("").entries(Place::Library));
        app.world_mut().resource_mut::<Language>().choice = "en".into();
        app.world_mut().resource_mut::<Screens>().push("title");
        app.update();
        let mut rig = Self(app, home);
        rig.tap(&[Enter]);
        rig
    }

    fn tap(&mut self, keys: &[KeyCode]) {
        for &key_code in keys {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let (logical_key, window) = (Key::Dead(None), Entity::PLACEHOLDER);
                let event = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
                self.0.world_mut().write_message(event);
                self.0.update();
            }
        }
    }

    /// How far the game moves in this many frames.
    fn ticks_in(&mut self, frames: u32) -> u64 {
        let before = self.get::<Clock>().tick;
        (0..frames).for_each(|_| self.0.update());
        self.get::<Clock>().tick - before
    }

    fn get<T: Resource>(&self) -> &T {
        self.0.world().resource()
    }

    fn shows(&mut self, wanted: &str) -> bool {
        let world = self.0.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(wanted))
    }
}

#[test]
fn the_browser_says_what_is_wrong_with_a_file() {
    let mut rig = Rig::new(&[("short.replay", &GAME[..GAME.len() - 1]), ("notes.replay", b"hello")]);
    assert!(rig.shows("Puyo vs Mino") && rig.shows("cut short"));
    rig.tap(&[ArrowDown]);
    assert!(rig.shows("not a replay"));
    rig.tap(&[Enter, Enter]);
    assert!(!rig.0.world().contains_resource::<Game>());
}

#[test]
fn a_replay_is_kept_and_deleted_only_on_confirmation() {
    let mut rig = Rig::new(&[(NAME, GAME)]);
    rig.tap(&[Enter, ArrowDown, Enter]);
    assert!(rig.get::<Library>().is_pinned(NAME, Pin::Kept));
    rig.tap(&[ArrowDown, ArrowDown, ArrowDown, Enter, Enter]);
    assert_eq!(rig.get::<Library>().names(), [NAME]);
    rig.tap(&[Enter, ArrowDown, Enter]);
    assert_eq!(fs::read_dir(rig.get::<Library>().folder()).unwrap().count(), 0);
    assert!(rig.shows("No replays yet"));
}

#[test]
fn the_viewer_plays_at_each_speed_steps_and_seeks() {
    let mut rig = Rig::new(&[(NAME, GAME)]);
    rig.tap(&[Enter, Enter]);
    assert_eq!(rig.ticks_in(20), 20);
    rig.tap(&[ArrowDown; 3]);
    assert_eq!(rig.ticks_in(20), 5);
    rig.tap(&[ArrowUp; 6]);
    assert_eq!(rig.ticks_in(20), 160);
    rig.tap(&[Space, KeyCode::Home, ArrowRight, Period, Period, Comma]);
    assert_eq!((rig.ticks_in(5), rig.get::<Clock>().tick), (0, 301));

    while Playback::survey(rig.0.world_mut(), 1000) {}
    rig.tap(&[PageDown]);
    let tick = rig.get::<Clock>().tick;
    assert!(rig.get::<Playback>().marks().iter().any(|mark| mark.tick == tick + 120));
    rig.tap(&[End, KeyT]);
    assert!(rig.get::<Game>().outcome.is_some() && rig.shows("round is over"));
    rig.tap(&[Escape]);
    assert!(!rig.0.world().contains_resource::<Game>() && rig.shows("Keep"));
}

#[test]
fn a_finger_taps_the_viewers_buttons_and_drags_along_its_timeline() {
    use bevy::input::touch::TouchPhase::{Ended, Moved, Started};

    use crate::viewer::{control::Control, timeline::Timeline};

    let mut rig = Rig::new(&[(NAME, GAME)]);
    rig.tap(&[Enter, Enter]);
    let window = rig.0.world_mut().spawn((Window::default(), bevy::window::PrimaryWindow)).id();
    let touch = |phase, position| TouchInput { phase, position, window, force: None, id: 1 };
    rig.0.world_mut().write_message_batch([touch(Started, Vec2::ZERO), touch(Ended, Vec2::ZERO)]);
    rig.0.update();
    let world = rig.0.world_mut();
    let timeline = world.query_filtered::<Entity, With<Timeline>>().single(world).unwrap();
    let mut controls = world.query::<(Entity, &Control)>();
    let (pause, _) = controls.iter(world).find(|(_, control)| **control == Control::PlayOrPause).unwrap();
    for (entity, y) in [(timeline, 100.0), (pause, 200.0)] {
        let node = ComputedNode { size: vec2(200.0, 44.0), ..default() };
        world.entity_mut(entity).insert((node, UiGlobalTransform::from_translation(vec2(100.0, y))));
    }
    let mut frame = |touches: &[(_, Vec2)]| {
        rig.0.world_mut().write_message_batch(touches.iter().map(|&(phase, at)| touch(phase, at)));
        rig.0.update();
        (rig.get::<Pace>().frozen, rig.get::<Clock>().tick as f64 / rig.get::<Playback>().end() as f64)
    };
    assert!(!frame(&[(Started, vec2(50.0, 200.0))]).0);
    assert!(frame(&[(Ended, vec2(50.0, 200.0))]).0);
    let (_, share) =
        frame(&[(Started, vec2(20.0, 100.0)), (Moved, vec2(50.0, 200.0)), (Ended, vec2(50.0, 200.0))]);
    assert!((share - 0.25).abs() < 0.01, "{share}");
    assert!(rig.get::<Pace>().frozen && rig.shows("+5 s") && !rig.shows("PgUp"));
}

#[test]
fn leaving_the_take_over_menu_does_not_leave_the_viewer() {
    let mut rig = Rig::new(&[(NAME, GAME)]);
    rig.tap(&[Enter, Space, KeyT]);
    assert_eq!(rig.ticks_in(5), 0);
    rig.tap(&[Escape]);
    assert_eq!(rig.ticks_in(5), 5);
}

#[test]
fn a_seat_taken_over_plays_on_into_a_replay_of_its_own() {
    let mut rig = Rig::new(&[(NAME, GAME)]);
    rig.tap(&[Enter, Enter, ArrowRight, ArrowRight, KeyT, ArrowDown, Enter]);
    let game = rig.get::<Game>();
    assert_eq!(
        (game.kind, game.assisted, &game.seats[1].holder),
        (GameKind::Local, true, &Holder::Person(0))
    );
    assert!(rig.get::<Pace>().frozen && rig.get::<Clock>().tick > 600);
    // In the whole game, the menus now cover the browser with the blank screen of a local game.
    rig.0.world_mut().resource_mut::<Screens>().clear();
    let taken_at = rig.get::<Clock>().tick;
    assert!(rig.ticks_in(240) > 120);
    rig.0.world_mut().write_message(ControlMessage::Retry);
    rig.0.update();
    assert_eq!(rig.get::<Clock>().tick, taken_at, "a retry goes back to the same moment");
    assert!(rig.ticks_in(240) > 120);

    close_game(rig.0.world_mut());
    let replay = Replay::read(rig.get::<Recording>().path().unwrap()).unwrap();
    assert!(replay.verify(rig.0.world_mut()).unwrap().players[1].pieces > 0);
    assert_eq!(fs::read(rig.get::<Library>().path(NAME)).unwrap(), GAME);
}

#[test]
fn a_long_list_opens_at_once_and_fills_up_behind() {
    let names: Vec<_> = (0..310).map(|number| format!("{number}.replay")).collect();
    let mut rig = Rig::new(&Vec::from_iter(names.iter().map(|name| (name.as_str(), GAME))));
    let count = |rig: &Rig| rig.get::<crate::browser::Shelf>().entries.len();
    assert!(count(&rig) >= 16);
    while rig.get::<crate::browser::Shelf>().is_being_read() {
        rig.0.update();
    }
    assert_eq!(count(&rig), 310);
    rig.tap(&[ArrowUp]);
    assert!(rig.shows("1–250"));
    rig.tap(&[ArrowRight]);
    assert!(rig.shows("251–310"));
}

#[test]
fn the_viewer_steps_piece_by_piece() {
    let mut rig = Rig::new(&[(NAME, GAME)]);
    rig.tap(&[Enter, Enter]);
    let pieces = [KeyCode::KeyN, KeyCode::KeyN, KeyCode::KeyN, KeyCode::KeyB].map(|key| {
        rig.tap(&[key]);
        assert_eq!(rig.ticks_in(3), 0);
        chainfall_core::Tally::of_seat(rig.0.world(), 0).pieces
    });
    assert_eq!(pieces, [1, 2, 3, 2]);
}

#[test]
fn the_list_gives_hundredths_and_leaves_out_retries_until_asked() {
    let mut rig = Rig::new(&[(NAME, GAME)]);
    let ticks = Replay::from_bytes(GAME).unwrap().finish().unwrap().result.ticks;
    assert!(rig.shows(&format!("{}  ·", chainfall_ui::time::stopwatch(ticks))));
    rig.tap(&[Escape]);

    let world = rig.0.world_mut();
    let game = chainfall_seats::LocalGame::new(default(), vec!["mino".parse().unwrap(); 2]);
    game.begin(world).unwrap();
    (0..200).for_each(|_| chainfall_driver::advance(world, &[]));
    world.resource_mut::<Game>().is_retried = true;
    close_game(world);
    rig.tap(&[Enter]);
    assert!(rig.shows("Puyo vs Mino") && !rig.shows("Mino vs Mino"));
    rig.tap(&[ArrowUp, KeyCode::ArrowLeft]);
    assert!(rig.shows("Mino vs Mino"));
}

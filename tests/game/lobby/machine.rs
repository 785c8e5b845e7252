#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{thread::sleep, time::Duration};

use chainfall::prelude::bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use chainfall_controls::{ControlMessage, ControlsPlugin};
use chainfall_driver::DriverPlugin;
use chainfall_lobby::{LobbyPlugin, OnlinePreferences};
use chainfall_modes::ModesPlugin;
use chainfall_net::Room;
use chainfall_store::{Home, StorePlugin};
use chainfall_ui::{Language, Screen, Target, prelude::*};
use tempfile::TempDir;

pub struct Machine {
    pub app: App,
    pub home: TempDir,
}

impl Machine {
    /// At the title.
    pub fn new(name: &str) -> Self {
        Self::with(name, |_| {})
    }

    pub fn with(name: &str, add_more: impl FnOnce(&mut App)) -> Self {
        let (mut app, home) = (App::new(), tempfile::tempdir().unwrap());
        app.add_plugins((
            TimePlugin,
            InputPlugin,
            chainfall_gameplay::GameplayPlugins,
            DriverPlugin,
            ModesPlugin,
        ))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(34)))
        .insert_resource(Home::at(home.path()))
        .add_plugins((StorePlugin, chainfall_ui::UiPlugin, chainfall_replay::ReplayPlugin))
        .add_plugins((ControlsPlugin, chainfall_menus::MenusPlugin, LobbyPlugin));
        add_more(&mut app);
        let mut machine = Self { app, home };
        machine.preferences().name = name.into();
        machine.speak("en");
        machine
    }

    pub fn speak(&mut self, language: &str) {
        self.app.world_mut().resource_mut::<Language>().choice = language.into();
        self.settle();
    }

    pub fn preferences(&mut self) -> Mut<'_, OnlinePreferences> {
        self.app.world_mut().resource_mut()
    }

    pub fn room(&self) -> &Room {
        self.app.world().resource()
    }

    pub fn settings(&mut self) -> String {
        self.settle();
        self.app.world().get_resource::<chainfall_store::Saves>().inspect(|saves| saves.finish());
        std::fs::read_to_string(self.home.path().join("settings.toml")).unwrap()
    }

    /// Long enough for a menu to be drawn and to listen.
    pub fn settle(&mut self) {
        (0..12).for_each(|_| self.app.update());
    }

    /// Puts the focus on the row that has this text.
    pub fn focus(&mut self, label: &str) -> usize {
        self.settle();
        let world = self.app.world_mut();
        let (mut rows, mut children) = (world.query::<(Entity, &Target)>(), world.query::<&Children>());
        let children = children.query(world);
        let has_label = |row| {
            children.iter_descendants(row).any(|it| world.get::<Text>(it).is_some_and(|text| text.0 == label))
        };
        let found = rows.iter(world).find_map(|(row, target)| match *target {
            Target::Row(index) if has_label(row) => Some(index),
            _ => None,
        });
        let Some(index) = found else { panic!("no row {label:?} among {:?}", self.texts()) };
        self.app.world_mut().resource_mut::<Screens>().set_focus(index);
        index
    }

    /// Selects these rows, one after another.
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.focus(label);
            self.press(KeyCode::Enter, None);
        }
    }

    pub fn press(&mut self, key_code: KeyCode, text: Option<&str>) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (window, logical_key, text) = (Entity::PLACEHOLDER, Key::Dead(None), text.map(Into::into));
            let key = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
            self.app.world_mut().write_message(key);
        }
        self.app.update();
    }

    /// All at once, as a paste arrives.
    pub fn type_in(&mut self, text: &str) {
        self.press(KeyCode::KeyA, Some(text));
    }

    pub fn pause(&mut self) {
        self.app.world_mut().write_message(ControlMessage::Pause);
    }

    pub fn is_on(&self, screen: Screen) -> bool {
        self.app.world().resource::<Screens>().is_on(screen)
    }

    pub fn focused_row(&self) -> Option<usize> {
        self.app.world().resource::<Screens>().focus()
    }

    pub fn shows(&mut self, wanted: &str) -> bool {
        wanted.is_empty() || self.texts().iter().any(|text| text.contains(wanted))
    }

    pub fn texts(&mut self) -> Vec<String> {
        let mut texts = self.app.world_mut().query::<(&Text, &Visibility)>();
        let shown = texts.iter(self.app.world()).filter(|(_, shown)| *shown != Visibility::Hidden);
        shown.map(|(text, _)| text.0.clone()).collect()
    }
}

/// Runs the machines until each shows its text.
#[track_caller]
pub fn expect<const N: usize>(mut machines: [(&mut Machine, &str); N]) {
    let seen = (0..10_000).any(|_| {
        sleep(Duration::from_millis(2));
        machines.iter_mut().for_each(|(machine, _)| machine.app.update());
        machines.iter_mut().all(|(machine, text)| machine.shows(text))
    });
    assert!(seen, "{:#?}", machines.map(|(machine, text)| (text, machine.texts().join(" | "))));
}

/// Runs the machines until all are in a round.
#[track_caller]
pub fn await_round<const N: usize>(mut machines: [&mut Machine; N]) {
    let has_begun = (0..10_000).any(|_| {
        expect(machines.each_mut().map(|machine| (&mut **machine, "")));
        machines.iter().all(|machine| machine.is_on(Screen::OnlineGame))
    });
    assert!(has_begun, "{:#?}", machines.map(|machine| machine.texts().join(" | ")));
}

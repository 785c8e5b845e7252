//! Whole apps, driven through their menus, that meet on loopback.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{thread::sleep, time::Duration};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use chainfall_controls::ControlMessage;
use chainfall_driver::{DriverPlugin, Game};
use chainfall_net::Room;
use chainfall_store::{Home, StorePlugin};
use chainfall_ui::{Language, Screen, prelude::*};
use tempfile::TempDir;

use crate::{LobbyPlugin, OnlinePreferences};

struct Machine {
    app: App,
    home: TempDir,
}

impl Machine {
    /// On the Host or the Join screen, with `address` typed in.
    fn at(form: Screen, name: &str, address: &str) -> Self {
        let (mut app, home) = (App::new(), tempfile::tempdir().unwrap());
        app.add_plugins((TimePlugin, InputPlugin, chainfall_gameplay::GameplayPlugins, DriverPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(34)))
            .insert_resource(Home::at(home.path()))
            .add_plugins((StorePlugin, chainfall_ui::UiPlugin, chainfall_replay::ReplayPlugin))
            .add_plugins((chainfall_menus::MenusPlugin, LobbyPlugin));
        let world = app.world_mut();
        world.resource_mut::<Language>().choice = "en".into();
        let mut preferences = world.resource_mut::<OnlinePreferences>();
        (preferences.name, preferences.listen, preferences.address) =
            (name.into(), address.into(), address.into());
        world.resource_mut::<Screens>().push(form);
        app.update();
        Self { app, home }
    }

    /// Selects the row with this index.
    fn choose(&mut self, row: usize) {
        (0..12).for_each(|_| self.app.update());
        self.app.world_mut().resource_mut::<Screens>().set_focus(row);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (key_code, logical_key) = (KeyCode::Enter, Key::Enter);
            let window = Entity::PLACEHOLDER;
            let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
            self.app.world_mut().write_message(key);
        }
        self.app.update();
    }

    fn address(&self) -> String {
        self.app.world().resource::<Room>().address().unwrap().to_string()
    }

    fn is_on(&self, screen: &str) -> bool {
        assert_eq!(self.app.world().get_resource::<Room>().and_then(Room::problem), None);
        self.app.world().resource::<Screens>().top() == Some(screen)
    }

    fn shows(&mut self, wanted: &str) -> bool {
        let mut texts = self.app.world_mut().query::<(&Text, &Visibility)>();
        texts.iter(self.app.world()).any(|(text, shown)| shown != Visibility::Hidden && text.contains(wanted))
    }
}

/// Runs the machines until each shows its text.
fn expect<const N: usize>(mut machines: [(&mut Machine, &str); N]) {
    let seen = (0..3000).any(|_| {
        sleep(Duration::from_millis(1));
        machines.iter_mut().for_each(|(machine, _)| machine.app.update());
        machines.iter_mut().all(|(machine, text)| machine.shows(text))
    });
    assert!(seen, "{:?}", machines.map(|(machine, text)| (text, machine.shows(text))));
}

fn open_room() -> Machine {
    let mut host = Machine::at(Screen::Host, "Ann", "127.0.0.1:0");
    assert!(!host.app.world().contains_resource::<Room>());
    host.choose(0);
    expect([(&mut host, "Listening on 127.0.0.1:")]);
    host
}

#[test]
fn two_people_meet_play_a_match_and_part_through_the_menus() {
    let mut host = open_room();
    let mut guest = Machine::at(Screen::Join, "Bo", &host.address());
    guest.choose(1);
    expect([(&mut host, "Bo is not ready"), (&mut guest, "Ping")]);
    assert_eq!(guest.app.world().resource::<Screens>().focus(), Some(0));
    let settings = std::fs::read_to_string(guest.home.path().join("settings.toml")).unwrap();
    assert!(settings.contains(&format!("address = \"{}\"", host.address())), "{settings}");

    for (won, lost, next) in [("1 – 0", "1 – 0", "Next Round"), ("2 – 0", "gave up", "Rematch")] {
        guest.choose(0);
        expect([(&mut host, "Bo is ready"), (&mut guest, "✓")]);
        host.choose(0);
        while guest.app.world().resource::<Screens>().top() != Some("online-game") {
            expect([(&mut host, "Ping"), (&mut guest, "")]);
        }
        guest.app.world_mut().write_message(ControlMessage::Pause);
        expect([(&mut host, ""), (&mut guest, "Give Up the Round")]);
        guest.choose(1);
        expect([(&mut host, won), (&mut guest, lost)]);
        assert!(host.shows(next) && guest.shows(next));
    }

    host.choose(2);
    expect([(&mut host, "Open the Room"), (&mut guest, "The host closed the room")]);
    assert!(!host.app.world().contains_resource::<Room>() && !host.app.world().contains_resource::<Game>());
    assert_eq!(std::fs::read_dir(guest.home.path().join("replays")).unwrap().count(), 2);
}

#[test]
fn three_people_play_in_teams_watched_from_mid_round_and_go_on_without_one_who_left() {
    let mut host = open_room();
    host.choose(3);
    expect([(&mut host, "Free-for-all")]);
    host.choose(4);
    expect([(&mut host, "1+2 vs 3")]);
    host.choose(5);
    let [mut mate, mut rival, mut late] =
        ["Bo", "Cy", "Di"].map(|name| Machine::at(Screen::Join, name, &host.address()));
    mate.choose(1);
    expect([(&mut host, "Bo"), (&mut mate, "Payback")]);
    rival.choose(1);
    expect([(&mut host, "Cy"), (&mut mate, "Cy"), (&mut rival, "1+2 vs 3")]);
    [&mut host, &mut mate, &mut rival].into_iter().for_each(|machine| machine.choose(0));
    while !mate.is_on("online-game") {
        expect([(&mut host, ""), (&mut mate, ""), (&mut rival, "")]);
    }
    late.choose(2);
    while !late.is_on("online-game") {
        expect([(&mut host, ""), (&mut mate, ""), (&mut rival, ""), (&mut late, "")]);
    }

    mate.app.world_mut().write_message(ControlMessage::Pause);
    expect([(&mut host, ""), (&mut mate, "Give Up the Round"), (&mut rival, ""), (&mut late, "Watching")]);
    mate.choose(2);
    rival.app.world_mut().write_message(ControlMessage::Pause);
    expect([(&mut host, ""), (&mut rival, "Give Up the Round"), (&mut late, "")]);
    assert!(host.app.world().resource::<Room>().is_playing());
    rival.choose(1);
    expect([(&mut host, "Go On with 2"), (&mut rival, "Next Round"), (&mut late, "left the room")]);
    host.choose(1);
    host.choose(0);
    expect([(&mut host, "Cy is not ready"), (&mut rival, "Ann is ready")]);
    let players = &rival.app.world().resource::<Room>().lobby().unwrap().players;
    assert_eq!(players.iter().map(|player| player.wins).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_bad_address_a_port_in_use_and_a_full_room_are_explained() {
    let mut host = open_room();
    let mut rival = Machine::at(Screen::Host, "", &host.address());
    rival.choose(0);
    expect([(&mut rival, "is already in use")]);

    let mut lost = Machine::at(Screen::Join, "", "127.0.0");
    lost.choose(1);
    expect([(&mut lost, "“127.0.0” is not an address")]);

    let [mut guest, mut third] = [(); 2].map(|()| Machine::at(Screen::Join, "", &host.address()));
    guest.choose(1);
    expect([(&mut host, "Guest is not ready"), (&mut guest, "Ann")]);
    third.choose(1);
    expect([(&mut host, "Guest"), (&mut third, "The room is full")]);
}

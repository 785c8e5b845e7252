use std::{path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use chainfall_controls::ControlsPlugin;
use chainfall_core::{Ending, MatchRequest, MatchSetup, Round};
use chainfall_driver::{DriverPlugin, Game};
use chainfall_gameplay::GameplayPlugins;
use chainfall_modes::ModesPlugin;
use chainfall_replay::ReplayPlugin;
use chainfall_seats::LocalGame;
use chainfall_store::{Home, StorePlugin};
use chainfall_ui::{Language, Screens, UiPlugin};

use crate::MenusPlugin;

pub(super) struct Rig(pub(super) App);

impl Rig {
    pub(super) fn new(home: &Path) -> Self {
        Self::with(home, |_| {})
    }

    pub(super) fn with(home: &Path, add_mods: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.insert_resource(Home::at(home))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)))
            .add_plugins((TimePlugin, InputPlugin, GameplayPlugins, DriverPlugin, ModesPlugin, ReplayPlugin))
            .add_plugins((StorePlugin, UiPlugin, ControlsPlugin, MenusPlugin));
        app.world_mut().resource_mut::<Language>().choice = "en".into();
        add_mods(&mut app);
        let mut rig = Self(app);
        rig.wait(0.1);
        rig
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        (0..(seconds * 20.0) as u32).for_each(|_| self.0.update());
    }

    pub(super) fn tap(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key_code| self.tap_as(key_code, Key::Dead(None)));
    }

    pub(super) fn tap_as(&mut self, key_code: KeyCode, logical_key: Key) {
        let window = Entity::PLACEHOLDER;
        let press = KeyboardInput {
            key_code,
            window,
            state: ButtonState::Pressed,
            logical_key,
            repeat: false,
            text: None,
        };
        for event in [press.clone(), KeyboardInput { state: ButtonState::Released, ..press }] {
            self.0.world_mut().write_message(event);
            self.0.update();
        }
    }

    /// Starts a game as `chainfall play` does.
    pub(super) fn play(&mut self, mode: &str, seats: &[&str], assignments: &[&str]) {
        let mut request = MatchRequest::default();
        request.mode = mode.into();
        request.assignments = assignments.iter().map(|&assignment| assignment.into()).collect();
        let game = LocalGame::new(request, seats.iter().map(|seat| seat.parse().unwrap()).collect());
        game.begin(self.0.world_mut()).unwrap();
        self.wait(0.1);
    }

    /// Ends the round as a mode would, and waits for the results.
    pub(super) fn end_round(&mut self, winner: Option<usize>, ending: Ending) {
        self.0.world_mut().resource_mut::<Round>().end(winner, ending);
        self.wait(2.6);
    }

    pub(super) fn screen(&self) -> &'static str {
        self.0.world().resource::<Screens>().top().unwrap_or("none")
    }

    pub(super) fn game(&self) -> &Game {
        self.0.world().resource()
    }

    pub(super) fn setup(&self) -> &MatchSetup {
        self.0.world().resource()
    }

    pub(super) fn shows(&mut self, wanted: &str) -> bool {
        let world = self.0.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(wanted))
    }
}

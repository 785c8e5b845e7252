use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::TimePlugin,
};
use chainfall_store::{Home, StorePlugin};
use tempfile::TempDir;

use crate::UiPlugin;

pub(super) struct Rig {
    pub(super) app: App,
    _home: TempDir,
}

impl Rig {
    /// `files` are paths in the home, with their bytes.
    pub(super) fn new(files: &[(&str, &[u8])], set_up: impl FnOnce(&mut App)) -> Self {
        let home = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            chainfall_store::write_atomically(&home.path().join(name), bytes).unwrap();
        }
        let mut app = App::new();
        app.insert_resource(Home::at(home.path())).add_plugins((
            TimePlugin,
            InputPlugin,
            StorePlugin,
            UiPlugin,
        ));
        set_up(&mut app);
        app.update();
        Self { app, _home: home }
    }

    /// Taps all the keys within one frame.
    pub(super) fn tap(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.send(key, None));
        self.app.update();
    }

    pub(super) fn send(&mut self, key_code: KeyCode, text: Option<&str>) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, text, window) = (Key::Dead(None), text.map(Into::into), Entity::PLACEHOLDER);
            self.app.world_mut().write_message(KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window,
            });
        }
    }

    pub(super) fn shows(&mut self, wanted: &str) -> bool {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(wanted))
    }
}

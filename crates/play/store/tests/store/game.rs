//! A small game with one section of settings and a file of scores.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{fs, path::Path};

use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_store::{Home, Notice, Notices, Saved, StoreAppExt, StorePlugin, within};
use serde::{Deserialize, Serialize};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    pub music: u32,
    pub effects: u32,
    pub pack: String,
}

impl Default for Sound {
    fn default() -> Self {
        Self { music: 50, effects: 50, pack: "plain".into() }
    }
}

impl Saved for Sound {
    fn validate(&self) -> Result<(), String> {
        within("music", self.music, 0..=100)?;
        within("effects", self.effects, 0..=100)
    }
}

#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Scores {
    pub best: Vec<Score>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
}

impl Saved for Scores {}

pub struct Game(pub App);

impl Game {
    pub fn start(home: &Path) -> Self {
        let mut app = App::new();
        app.insert_resource(Home::at(home)).add_plugins(StorePlugin);
        app.add_settings::<Sound>("sound").add_saved_file::<Scores>("scores.toml", 2).update();
        Self(app)
    }

    pub fn start_with(home: &Path, settings: impl AsRef<[u8]>) -> Self {
        fs::write(home.join("settings.toml"), settings).unwrap();
        Self::start(home)
    }

    pub fn sound(&self) -> Sound {
        self.0.world().resource::<Sound>().clone()
    }

    pub fn set_music(&mut self, music: u32) {
        self.0.world_mut().resource_mut::<Sound>().music = music;
        self.0.update();
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        self.0.world_mut().resource_mut::<Notices>().take()
    }
}

pub fn settings_in(home: &Path) -> String {
    fs::read_to_string(home.join("settings.toml")).unwrap()
}

pub fn arg<'a>(notice: &'a Notice, name: &str) -> &'a str {
    &notice.args.iter().find(|(key, _)| *key == name).unwrap().1
}

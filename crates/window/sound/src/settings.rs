//! The `[sound]` section of the settings.

use bevy::prelude::*;
use chainfall_store::{Saved, StoreAppExt, within};
use serde::{Deserialize, Serialize};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<SoundSettings>("sound");
}

/// Volumes are percentages.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct SoundSettings {
    pub(crate) master: u32,
    pub(crate) music: u32,
    pub(crate) effects: u32,
    pub(crate) voices: u32,
    /// How far each board's effects move towards its side.
    pub(crate) panning: u32,
    /// The name of a folder in `sounds`, or empty for the built-in sounds.
    pub(crate) pack: String,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { master: 90, music: 60, effects: 90, voices: 80, panning: 60, pack: String::new() }
    }
}

impl Saved for SoundSettings {
    fn validate(&self) -> Result<(), String> {
        [
            ("master", self.master),
            ("music", self.music),
            ("effects", self.effects),
            ("voices", self.voices),
            ("panning", self.panning),
        ]
        .into_iter()
        .try_for_each(|(key, percent)| within(key, percent, 0..=100))
    }
}

impl SoundSettings {
    pub(crate) fn music_gain(&self) -> f32 {
        gain(self.master) * gain(self.music)
    }

    pub(crate) fn effects_gain(&self) -> f32 {
        gain(self.master) * gain(self.effects)
    }

    pub(crate) fn voices_gain(&self) -> f32 {
        gain(self.master) * gain(self.voices)
    }

    /// The pan of a sound from a `side`, which is -1 at the left and 1 at the right.
    pub(crate) fn pan(&self, side: f32) -> f32 {
        side * self.panning as f32 / 100.0
    }
}

/// Squared, so that equal steps of a slider sound about equal.
fn gain(percent: u32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

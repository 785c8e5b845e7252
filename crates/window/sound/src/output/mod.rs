//! Carries the mixer's sound to the system's default device.
//!
//! Bevy's own stream buffers 2,048 frames and is never reopened, so the game has one of its own.
//! In a browser that would run on the page's thread and crackle, so Web Audio mixes there.

#[cfg(not(target_family = "wasm"))]
mod device;
#[cfg(not(target_family = "wasm"))]
mod feed;
#[cfg(not(target_family = "wasm"))]
mod keeper;
#[cfg(not(target_family = "wasm"))]
mod period;
#[cfg(target_family = "wasm")]
mod web_audio;

use std::sync::{Arc, Mutex, MutexGuard};

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
use web_audio::Mixer;

#[cfg(not(target_family = "wasm"))]
use crate::mixer::Mixer;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>();
    #[cfg(target_family = "wasm")]
    app.add_plugins(web_audio::plugin);
    #[cfg(not(target_family = "wasm"))]
    if app.is_plugin_added::<bevy::winit::WinitPlugin>() || app.is_plugin_added::<bevy::audio::AudioPlugin>()
    {
        app.add_systems(Startup, device::start_playing);
    }
}

/// The mixer, shared with the audio thread if there is one.
#[derive(Resource, Clone, Default)]
pub(crate) struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    pub(crate) fn mixer(&self) -> MutexGuard<'_, Mixer> {
        chainfall_platform::work::lock(&self.0)
    }
}

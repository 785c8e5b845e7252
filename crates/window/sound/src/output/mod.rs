//! Carries the mixer's sound to the system's default device.
//!
//! Bevy's own stream buffers 2,048 frames and is never reopened, so the game has one of its own.

#[cfg(not(target_family = "wasm"))]
mod device;
#[cfg(not(target_family = "wasm"))]
mod feed;
#[cfg(not(target_family = "wasm"))]
mod keeper;
#[cfg(not(target_family = "wasm"))]
mod period;

use std::sync::{Arc, Mutex, MutexGuard};

use bevy::prelude::*;

use crate::mixer::Mixer;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>();
    #[cfg(not(target_family = "wasm"))]
    if app.is_plugin_added::<bevy::winit::WinitPlugin>() || app.is_plugin_added::<bevy::audio::AudioPlugin>()
    {
        app.add_systems(Startup, device::start_playing);
    }
}

/// The mixer, shared with the audio thread.
#[derive(Resource, Clone, Default)]
pub(crate) struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    pub(crate) fn mixer(&self) -> MutexGuard<'_, Mixer> {
        chainfall_platform::work::lock(&self.0)
    }
}

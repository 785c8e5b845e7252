//! A browser's side: clips become Web Audio buffers, and the browser mixes them on its own thread.

use bevy::prelude::*;

use super::Speaker;
use crate::{
    clip::{Clip, SAMPLE_RATE},
    mixing::{CEILING, FADE_SECONDS, Fader, MAX_EFFECTS, Start, effect_gains},
    music::Tune,
};

/// The most of a tune that is copied in one frame of the game: a second.
const SLICE: usize = SAMPLE_RATE as usize;

/// The calls into `web/sound.js`.
mod script {
    #[wasm_bindgen::prelude::wasm_bindgen(js_namespace = chainfallSound)]
    extern "C" {
        pub(super) fn open(sample_rate: u32, most_effects: usize, ceiling: f32, recovery_seconds: f32);
        pub(super) fn is_awake() -> bool;
        pub(super) fn new_buffer(frames: usize) -> u32;
        pub(super) fn fill_buffer(id: u32, first_frame: usize, samples: &[i16]);
        pub(super) fn drop_buffer(id: u32);
        pub(super) fn play_effect(id: u32, left: f32, right: f32);
        pub(super) fn play_music(id: u32, level: f32, from_seconds: f32);
        pub(super) fn set_music_level(level: f32);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, || script::open(SAMPLE_RATE, MAX_EFFECTS, CEILING, FADE_SECONDS)).add_systems(
        PostUpdate,
        |speaker: Res<Speaker>, time: Res<Time<Real>>| {
            speaker.mixer().advance(time.delta_secs());
        },
    );
}

/// The browser's copy of a clip.
struct Buffer {
    clip: Clip,
    id: u32,
    /// The frames copied so far.
    filled: usize,
}

impl Drop for Buffer {
    fn drop(&mut self) {
        script::drop_buffer(self.id);
    }
}

#[derive(Default)]
pub(crate) struct Mixer {
    buffers: Vec<Buffer>,
    music: Fader,
    /// How far through its loop the music is, from 0 to 1.
    place: f32,
}

impl Mixer {
    pub(crate) fn play(&mut self, clip: Clip, volume: f32, pan: f32) {
        if let Some(id) = self.copy(&clip, clip.len()) {
            let [left, right] = effect_gains(volume, pan);
            script::play_effect(id, left, right);
        }
    }

    /// It is asked in every frame, and obeys once the whole tune has been copied.
    pub(crate) fn set_music(&mut self, tune: Tune, clip: &Clip, volume: f32) {
        if self.copy(clip, SLICE).is_some() {
            self.music.want(tune, clip, volume);
        }
    }

    fn advance(&mut self, seconds: f32) {
        self.buffers.retain(|buffer| buffer.clip.is_shared());
        let (level, start) = (self.music.level, self.music.advance(seconds));
        let (starts, length) = (start.is_some(), self.music.clip.len().max(1) as f32 / SAMPLE_RATE as f32);
        self.place = match start {
            Some(Start::Top) => 0.0,
            _ => (self.place + seconds / length).fract(),
        };
        let started = self.buffers.iter().find(|buffer| starts && buffer.clip.is(&self.music.clip));
        match started {
            Some(buffer) => script::play_music(buffer.id, self.music.level, self.place * length),
            None if level != self.music.level => script::set_music_level(self.music.level),
            None => {}
        }
    }

    /// Copies up to `frames` more of `clip`, and gives its buffer if that is whole and can be heard.
    fn copy(&mut self, clip: &Clip, frames: usize) -> Option<u32> {
        if !script::is_awake() {
            return None;
        }
        let place = self.buffers.iter().position(|buffer| buffer.clip.is(clip)).unwrap_or_else(|| {
            self.buffers.push(Buffer { clip: clip.clone(), id: script::new_buffer(clip.len()), filled: 0 });
            self.buffers.len() - 1
        });
        let buffer = &mut self.buffers[place];
        let end = clip.len().min(buffer.filled + frames);
        if buffer.filled < end {
            script::fill_buffer(buffer.id, buffer.filled, clip.samples(buffer.filled..end));
            buffer.filled = end;
        }
        (end == clip.len()).then_some(buffer.id)
    }
}

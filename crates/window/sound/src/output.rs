//! Feeds the mixer to Bevy's audio as one source that never ends.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source},
    prelude::*,
};

use crate::{
    clip::{Frame, SAMPLE_RATE},
    mixer::Mixer,
};

/// Frames mixed under one lock: under 3 ms, so a new effect starts promptly.
const BLOCK: usize = 128;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>();
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Feed>().add_systems(Startup, start_feed);
    }
}

/// The mixer, shared with the audio thread.
#[derive(Resource, Clone, Default)]
pub(crate) struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    pub(crate) fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Asset, TypePath, Clone)]
struct Feed {
    speaker: Speaker,
    block: [Frame; BLOCK],
    next_sample: usize,
}

impl Feed {
    fn new(speaker: Speaker) -> Self {
        Self { speaker, block: [[0.0; 2]; BLOCK], next_sample: 0 }
    }
}

fn start_feed(mut commands: Commands, speaker: Res<Speaker>, mut feeds: ResMut<Assets<Feed>>) {
    commands.spawn((Name::new("Sound"), AudioPlayer(feeds.add(Feed::new(speaker.clone())))));
}

impl Decodable for Feed {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next_sample == 0 {
            self.speaker.mixer().fill(&mut self.block);
        }
        let sample = self.block.as_flattened()[self.next_sample];
        self.next_sample = (self.next_sample + 1) % (2 * BLOCK);
        Some(sample)
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_feed_interleaves_left_and_right_across_blocks() {
        let speaker = Speaker::default();
        speaker.mixer().play(std::iter::repeat_n([0.5; 2], 3 * BLOCK).collect(), 1.0, -1.0);
        let samples: Vec<f32> = Feed::new(speaker).decoder().take(8 * BLOCK).collect();
        let (sounding, after) = samples.split_at(6 * BLOCK);
        assert!(sounding.as_chunks().0.iter().all(|&[left, right]| left > 0.49 && right == 0.0));
        assert!(after.iter().all(|&sample| sample == 0.0));
    }
}

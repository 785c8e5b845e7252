//! The system's sound devices, through cpal.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::prelude::*;
use chainfall_platform::work;
use cpal::{
    BufferSize, Device, DeviceId, FromSample, SampleFormat, SizedSample, Stream, StreamConfig, StreamError,
    SupportedBufferSize,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::{
    Speaker,
    feed::Feed,
    keeper::{Devices, Keeper, LOOK_INTERVAL},
    period::Health,
};
use crate::clip::SAMPLE_RATE;

/// Sound plays for as long as this lives.
#[derive(Resource)]
struct Playing {
    _alive: Arc<()>,
}

/// Opening a device can take a second, so it is done on a thread of its own.
pub(super) fn start_playing(mut commands: Commands, speaker: Res<Speaker>) {
    let (speaker, alive) = (speaker.clone(), Arc::new(()));
    let wanted = Arc::downgrade(&alive);
    commands.insert_resource(Playing { _alive: alive });
    let started = work::detach("sound device", move || {
        let mut keeper = Keeper::new(SystemDevices { speaker, silent: false });
        while wanted.strong_count() > 0 {
            keeper.look();
            work::sleep(LOOK_INTERVAL);
        }
    });
    _ = started.inspect_err(|error| warn!("There will be no sound: {error}"));
}

struct SystemDevices {
    speaker: Speaker,
    /// Whether the last try failed, and has been logged.
    silent: bool,
}

/// What the audio thread has seen since the last look.
#[derive(Default)]
struct Signs {
    fed: AtomicBool,
    glitched: AtomicBool,
    broken: AtomicBool,
}

struct OpenStream {
    stream: Option<Stream>,
    signs: Arc<Signs>,
}

impl Drop for OpenStream {
    /// Closing waits for the audio thread, which a dead device may hold for good.
    fn drop(&mut self) {
        let stream = self.stream.take();
        _ = work::detach("sound closing", move || drop(stream));
    }
}

impl Devices for SystemDevices {
    /// ALSA has only the one, `default`; the sound server behind it moves the stream itself.
    type Id = Option<DeviceId>;
    type Stream = OpenStream;

    fn default_id(&mut self) -> Option<Self::Id> {
        // Otherwise ALSA prints its complaints at every try.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        cpal::default_host().default_output_device().map(|device| device.id().ok())
    }

    fn open(&mut self, period: u32) -> Option<OpenStream> {
        // They piled up while nothing played them.
        self.speaker.mixer().stop_effects();
        let opened = self.open_default(period);
        if let (Err(error), false) = (&opened, self.silent) {
            warn!("There is no sound until a device can be opened: {error}");
        }
        self.silent = opened.is_err();
        opened.ok()
    }

    fn health(&mut self, stream: &OpenStream) -> Health {
        let Signs { fed, glitched, broken } = &*stream.signs;
        match [broken, glitched, fed].map(|sign| sign.swap(false, Relaxed)) {
            [true, ..] => Health::Broken,
            [_, true, _] => Health::Glitched,
            [.., true] => Health::Playing,
            _ => Health::Idle,
        }
    }
}

type Opened = Result<OpenStream, Box<dyn std::error::Error>>;

impl SystemDevices {
    fn open_default(&self, period: u32) -> Opened {
        let device = cpal::default_host().default_output_device().ok_or("there is none")?;
        let usual = device.default_output_config()?;
        let prompt = |sample_rate: u32| {
            let frames = period.saturating_mul(sample_rate) / SAMPLE_RATE;
            let frames = match *usual.buffer_size() {
                SupportedBufferSize::Range { min, max } => frames.max(min).min(max),
                SupportedBufferSize::Unknown => frames,
            };
            StreamConfig { channels: usual.channels(), sample_rate, buffer_size: BufferSize::Fixed(frames) }
        };
        let open = |config| self.open_as(usual.sample_format(), &device, &config);
        // Elsewhere the usual rate is the device's own; on ALSA it is only cpal's guess.
        let best_rate = if cfg!(target_os = "linux") { SAMPLE_RATE } else { usual.sample_rate() };
        open(prompt(best_rate))
            .or_else(|_| open(prompt(usual.sample_rate())))
            .or_else(|_| open(usual.config()))
    }

    fn open_as(&self, format: SampleFormat, device: &Device, config: &StreamConfig) -> Opened {
        match format {
            SampleFormat::U8 => self.play::<u8>(device, config),
            SampleFormat::I16 => self.play::<i16>(device, config),
            SampleFormat::U16 => self.play::<u16>(device, config),
            SampleFormat::I24 => self.play::<cpal::I24>(device, config),
            SampleFormat::I32 => self.play::<i32>(device, config),
            _ => self.play::<f32>(device, config),
        }
    }

    fn play<S: SizedSample + FromSample<f32>>(&self, device: &Device, config: &StreamConfig) -> Opened {
        let mut feed = Feed::new(self.speaker.clone(), config.sample_rate, config.channels);
        let signs = Arc::<Signs>::default();
        let (feeding, failing) = (signs.clone(), signs.clone());
        let stream = device.build_output_stream(
            config,
            move |samples: &mut [S], _| {
                feed.fill(samples);
                feeding.fed.store(true, Relaxed);
            },
            move |error| match error {
                StreamError::BufferUnderrun => failing.glitched.store(true, Relaxed),
                _ => {
                    failing.broken.store(true, Relaxed);
                    // cpal tries a dead device again at once, which would take a whole core.
                    work::sleep(LOOK_INTERVAL);
                }
            },
            None,
        )?;
        stream.play()?;
        Ok(OpenStream { stream: Some(stream), signs })
    }
}

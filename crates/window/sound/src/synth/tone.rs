use std::f32::consts::TAU;

use chainfall_rules::Rng;

use super::filter::{Filter, Pass};
use crate::clip::{SAMPLE_RATE, frames_in};

/// The shape of an oscillator.
#[derive(Clone, Copy)]
pub(crate) enum Wave {
    Sine,
    Triangle,
    Saw,
    /// High for this share of each cycle.
    Pulse(f32),
    Noise,
    /// A sine bent by another at `ratio` times its frequency, less and less as it rings.
    Struck {
        ratio: f32,
        depth: f32,
    },
}

/// One oscillator with its envelope. Pitches are MIDI note numbers and times are seconds.
#[derive(Clone, Copy)]
pub(crate) struct Tone {
    wave: Wave,
    pitch: f32,
    seconds: f32,
    gain: f32,
    attack: f32,
    decay: f32,
    release: f32,
    /// Semitones away from the pitch at the start, and how long the slide towards it takes.
    slide: (f32, f32),
    vibrato: f32,
    /// The cutoff at the start and at the end, in hertz.
    filter: Option<(Pass, f32, f32)>,
}

impl Tone {
    /// A tone that holds its level.
    pub(crate) const fn held(wave: Wave, pitch: f32, seconds: f32) -> Self {
        Self {
            wave,
            pitch,
            seconds,
            gain: 1.0,
            attack: 0.002,
            decay: f32::INFINITY,
            release: 0.02,
            slide: (0.0, 1.0),
            vibrato: 0.0,
            filter: None,
        }
    }

    /// A tone that has died away by its end.
    pub(crate) const fn hit(wave: Wave, pitch: f32, seconds: f32) -> Self {
        Self::held(wave, pitch, seconds).decay(seconds / 4.0)
    }

    /// A burst of noise, to be shaped by a filter.
    pub(crate) const fn noise(seconds: f32) -> Self {
        Self::hit(Wave::Noise, 0.0, seconds)
    }

    pub(crate) const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub(crate) const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// The time in which the level falls to 1/e.
    pub(crate) const fn decay(self, decay: f32) -> Self {
        Self { decay, ..self }
    }

    pub(crate) const fn release(self, release: f32) -> Self {
        Self { release, ..self }
    }

    pub(crate) const fn slide_from(self, semitones: f32, seconds: f32) -> Self {
        Self { slide: (semitones, seconds), ..self }
    }

    pub(crate) const fn vibrato(self, semitones: f32) -> Self {
        Self { vibrato: semitones, ..self }
    }

    pub(crate) const fn low_pass(self, from: f32, to: f32) -> Self {
        Self { filter: Some((Pass::Low, from, to)), ..self }
    }

    pub(crate) const fn band_pass(self, from: f32, to: f32) -> Self {
        Self { filter: Some((Pass::Band, from, to)), ..self }
    }

    /// Mixes `tones`, all starting together, into mono samples.
    pub(crate) fn render(tones: &[Self]) -> Vec<f32> {
        let longest = tones.iter().map(Self::frames).max().unwrap_or(0);
        let mut samples = vec![0.0; longest];
        for tone in tones {
            tone.add_to(&mut samples[..tone.frames()]);
        }
        samples
    }

    fn frames(&self) -> usize {
        frames_in(self.seconds + self.release)
    }

    fn add_to(&self, samples: &mut [f32]) {
        let (mut phase, mut filter, mut rng) = (0.0_f32, Filter::default(), Rng::new(0, "noise"));
        for (index, sample) in samples.iter_mut().enumerate() {
            let time = index as f32 / SAMPLE_RATE as f32;
            let step = self.hertz(time) / SAMPLE_RATE as f32;
            let turn = phase.fract();
            let mut value = match self.wave {
                Wave::Sine => (TAU * turn).sin(),
                Wave::Triangle => 1.0 - 4.0 * ((turn + 0.25).fract() - 0.5).abs(),
                Wave::Saw => saw(turn, step),
                Wave::Pulse(width) => saw(turn, step) - saw((turn + width).fract(), step),
                Wave::Noise => rng.next_u32() as i32 as f32 / i32::MAX as f32,
                Wave::Struck { ratio, depth } => {
                    let bend = depth * (-2.0 * time / self.decay).exp() * (TAU * ratio * phase).sin();
                    (TAU * turn + bend).sin()
                }
            };
            // Wrapping at an even number keeps the modulators' half ratios continuous.
            phase = (phase + step) % 64.0;
            if let Some((pass, from, to)) = self.filter {
                value = filter.next(value, pass, from * (to / from).powf((time / self.seconds).min(1.0)));
            }
            *sample += value * self.level(time);
        }
    }

    fn hertz(&self, time: f32) -> f32 {
        let slide = self.slide.0 * (1.0 - time / self.slide.1).max(0.0).powi(2);
        // A player lets a note settle before shaking it.
        let vibrato = self.vibrato * (time * 4.0).min(1.0) * (TAU * 5.5 * time).sin();
        440.0 * ((self.pitch + slide + vibrato - 69.0) / 12.0).exp2()
    }

    fn level(&self, time: f32) -> f32 {
        let rise = (time / self.attack).min(1.0);
        let fall = (1.0 - (time - self.seconds) / self.release).clamp(0.0, 1.0);
        self.gain * rise * fall * (-time / self.decay).exp()
    }
}

/// A sawtooth whose jump is rounded over two samples, which keeps high notes from aliasing.
fn saw(turn: f32, step: f32) -> f32 {
    let rounding = if turn < step {
        -(turn / step - 1.0).powi(2)
    } else if turn > 1.0 - step {
        ((turn - 1.0) / step + 1.0).powi(2)
    } else {
        0.0
    };
    2.0 * turn - 1.0 - rounding
}

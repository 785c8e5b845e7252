//! Makes one syllable: the harmonics of a pitch, each as loud as the timbre and the mouth allow.

use std::f32::consts::TAU;

use chainfall_cast::{Timbre, Voice};

use super::syllable::{Formants, Syllable};
use crate::{
    clip::{SAMPLE_RATE, frames_in},
    synth::{Tone, Wave},
};

/// No harmonic is higher, so none aliases and no voice is shrill.
const TOP_HERTZ: f32 = 6500.0;
const MOST_HARMONICS: usize = 40;
/// The harmonics' levels are worked out once in so many samples, and blended between.
const BLOCK: usize = 96;
/// The quaver of the greatest wobble.
const WOBBLE_SEMITONES: f32 = 2.0;
const WOBBLE_HERTZ: f32 = 9.0;

/// How a syllable is said. Pitches are semitones from the voice's own.
pub(super) struct Inflection {
    pub(super) from: f32,
    pub(super) to: f32,
    pub(super) seconds: f32,
}

/// Mono samples, whose power is about that of a full sine whatever the voice and the vowel.
pub(super) fn utter(voice: Voice, syllable: &Syllable, inflection: &Inflection) -> Vec<f32> {
    let mut samples = vec![0.0; frames_in(inflection.seconds)];
    let delay = syllable.hiss.map_or(0.0, |(_, seconds)| seconds.min(inflection.seconds / 4.0));
    sing(&mut samples[frames_in(delay)..], voice, syllable, inflection);
    let hiss =
        syllable.hiss.map(|(hertz, seconds)| Tone::noise(2.0 * seconds).band_pass(hertz, hertz).gain(2.0));
    let breath = (voice.timbre() == Timbre::Breathy).then(|| {
        let [from, to] = [syllable.onset, syllable.vowel].map(|[_, upper]| 1.5 * upper * smallness(voice));
        Tone::held(Wave::Noise, 0.0, inflection.seconds).band_pass(from, to).gain(1.6)
    });
    let noise = Tone::render(&Vec::from_iter(hiss.into_iter().chain(breath)));
    let length = samples.len();
    for (index, (sample, noise)) in samples.iter_mut().zip(noise).enumerate() {
        *sample += noise * envelope(index, length);
    }
    samples
}

fn sing(samples: &mut [f32], voice: Voice, syllable: &Syllable, inflection: &Inflection) {
    let length = samples.len();
    let pitch_at = |index: usize| {
        let quaver = WOBBLE_SEMITONES * voice.wobble() / 100.0 * (TAU * WOBBLE_HERTZ * seconds(index)).sin();
        let glide = (inflection.to - inflection.from) * index as f32 / length as f32;
        voice.pitch() * ((inflection.from + glide + quaver) / 12.0).exp2()
    };
    let levels_at = |index: usize| {
        let opened = (index as f32 / (length / 2).min(frames_in(0.07)) as f32).min(1.0);
        let glide = |n: usize| syllable.onset[n] + (syllable.vowel[n] - syllable.onset[n]) * opened;
        harmonics(voice.timbre(), pitch_at(index), [0, 1].map(|n| glide(n) * smallness(voice)))
    };
    let (mut phase, mut levels) = (0.0_f32, levels_at(0));
    for (start, block) in (0..).step_by(BLOCK).zip(samples.chunks_mut(BLOCK)) {
        let next = levels_at(start + BLOCK);
        let count = 1 + (0..MOST_HARMONICS).rfind(|&n| levels[n] + next[n] > 0.0).unwrap_or(0);
        for (index, sample) in (start..).zip(block) {
            phase = (phase + pitch_at(index) / SAMPLE_RATE as f32).fract();
            let (sine, cosine) = (TAU * phase).sin_cos();
            let (mut below, mut harmonic, along) = (0.0, sine, (index - start) as f32 / BLOCK as f32);
            for (level, next) in levels[..count].iter().zip(&next) {
                *sample += harmonic * (level + (next - level) * along);
                // Each harmonic follows from the two below it, which spares a sine for each.
                (below, harmonic) = (harmonic, 2.0 * cosine * harmonic - below);
            }
            *sample *= roughness(voice, seconds(index)) * envelope(index, length);
        }
        levels = next;
    }
}

/// The level of each harmonic of `pitch`. Their squares add up to 1.
fn harmonics(timbre: Timbre, pitch: f32, [lower, upper]: Formants) -> [f32; MOST_HARMONICS] {
    let levels: [f32; MOST_HARMONICS] = std::array::from_fn(|place| {
        let number = place as f32 + 1.0;
        let hertz = pitch * number;
        let source = match timbre {
            Timbre::Bright => number.powf(-0.6),
            Timbre::Buzzy => number.powf(-0.25),
            Timbre::Hollow if place % 2 == 1 => 0.05 / number,
            Timbre::Hollow | Timbre::Metal => number.powf(-0.8),
            _ => number.powf(-1.5),
        };
        // A high voice has few harmonics, and would fall between narrow resonances.
        let resonance = |centre: f32| 1.0 / (1.0 + ((hertz - centre) / (0.1 * centre + 0.2 * pitch)).powi(2));
        let mouth = if place == 0 { 0.3 } else { 0.04 } + resonance(lower) + 0.9 * resonance(upper);
        source * mouth * ((TOP_HERTZ - hertz) / 2000.0).clamp(0.0, 1.0)
    });
    let total = levels.iter().map(|level| level * level).sum::<f32>().sqrt().max(f32::EPSILON);
    levels.map(|level| level / total)
}

/// What the formants are multiplied by: a higher voice comes from a smaller mouth.
fn smallness(voice: Voice) -> f32 {
    (voice.pitch() / 180.0).powf(0.28)
}

/// A slow flutter makes a rasp, and one out of tune with the harmonics makes a clang.
fn roughness(voice: Voice, seconds: f32) -> f32 {
    match voice.timbre() {
        Timbre::Buzzy => 0.9 + 0.35 * (TAU * 47.0 * seconds).sin(),
        Timbre::Metal => 0.7 + 0.9 * (TAU * 0.71 * voice.pitch() * seconds).sin(),
        Timbre::Breathy => 0.8,
        _ => 1.0,
    }
}

/// It opens quickly and closes over its last third, which parts it from the next syllable.
fn envelope(index: usize, length: usize) -> f32 {
    let (rise, fall) = (seconds(index) / 0.01, 3.0 * (length - index) as f32 / length as f32);
    rise.min(fall).min(1.0)
}

fn seconds(frames: usize) -> f32 {
    frames as f32 / SAMPLE_RATE as f32
}

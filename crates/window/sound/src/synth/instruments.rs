//! The voices that the music and the effects share. Each takes a pitch and a length in seconds.

use super::{Tone, Wave};

/// The tones that make one note.
pub(crate) type Instrument = fn(f32, f32) -> Vec<Tone>;

/// A round, singing pulse.
pub(crate) fn lead(pitch: f32, seconds: f32) -> Vec<Tone> {
    let voice = |wave, pitch| {
        Tone::held(wave, pitch, seconds * 0.9).attack(0.006).decay(1.1).release(0.05).vibrato(0.18)
    };
    vec![
        voice(Wave::Pulse(0.3), pitch).slide_from(-0.7, 0.04).low_pass(4200.0, 2200.0).gain(0.5),
        voice(Wave::Triangle, pitch + 0.06).gain(0.5),
    ]
}

/// A glass bell.
pub(crate) fn bell(pitch: f32, seconds: f32) -> Vec<Tone> {
    let ring = seconds + 0.25;
    vec![
        Tone::hit(Wave::Struck { ratio: 3.5, depth: 0.9 }, pitch, ring).gain(0.7),
        Tone::hit(Wave::Sine, pitch + 12.0, ring * 0.6).gain(0.2),
    ]
}

/// A wooden bar.
pub(crate) fn mallet(pitch: f32, seconds: f32) -> Vec<Tone> {
    vec![Tone::hit(Wave::Sine, pitch, seconds + 0.12), Tone::hit(Wave::Sine, pitch + 24.0, 0.06).gain(0.25)]
}

/// An electric piano.
pub(crate) fn keys(pitch: f32, seconds: f32) -> Vec<Tone> {
    let tine = Wave::Struck { ratio: 1.0, depth: 1.5 };
    vec![Tone::held(tine, pitch, seconds).attack(0.004).decay(0.8).release(0.08)]
}

/// A bright plucked string.
pub(crate) fn pluck(pitch: f32, seconds: f32) -> Vec<Tone> {
    vec![Tone::hit(Wave::Saw, pitch, seconds + 0.1).low_pass(5500.0, 700.0)]
}

/// Two slightly detuned saws that swell like brass.
pub(crate) fn brass(pitch: f32, seconds: f32) -> Vec<Tone> {
    let voice = |detune| {
        Tone::held(Wave::Saw, pitch + detune, seconds).attack(0.015).decay(0.9).release(0.12).vibrato(0.1)
    };
    [-0.08, 0.08].map(|detune| voice(detune).low_pass(3800.0, 1500.0).gain(0.5)).into()
}

/// Slow, soft strings.
pub(crate) fn pad(pitch: f32, seconds: f32) -> Vec<Tone> {
    let voice = |detune| Tone::held(Wave::Saw, pitch + detune, seconds).attack(0.2).release(0.3);
    [-0.1, 0.1].map(|detune| voice(detune).low_pass(900.0, 1500.0).gain(0.5)).into()
}

/// A sine for weight under a filtered saw, which small speakers can carry.
pub(crate) fn bass(pitch: f32, seconds: f32) -> Vec<Tone> {
    let voice = |wave| Tone::held(wave, pitch, seconds * 0.85).attack(0.004).decay(0.7);
    // A rising saw holds an upside-down sine, so the two would cancel if it were not inverted.
    vec![voice(Wave::Sine).gain(0.6), voice(Wave::Saw).low_pass(1500.0, 350.0).gain(-0.5)]
}

pub(crate) fn kick(_: f32, _: f32) -> Vec<Tone> {
    vec![
        Tone::hit(Wave::Sine, 31.0, 0.24).slide_from(26.0, 0.07),
        Tone::noise(0.015).band_pass(3000.0, 1500.0).gain(0.3),
    ]
}

pub(crate) fn snare(_: f32, _: f32) -> Vec<Tone> {
    vec![
        Tone::noise(0.19).band_pass(3200.0, 2000.0).gain(1.5),
        Tone::hit(Wave::Triangle, 55.0, 0.1).slide_from(7.0, 0.03).gain(0.6),
    ]
}

pub(crate) fn rim(_: f32, _: f32) -> Vec<Tone> {
    vec![Tone::hit(Wave::Triangle, 81.0, 0.04).gain(0.6), Tone::noise(0.04).band_pass(2200.0, 1800.0)]
}

/// A hi-hat, which opens as the note gets longer.
pub(crate) fn hat(_: f32, seconds: f32) -> Vec<Tone> {
    vec![Tone::noise(seconds * seconds * 5.0).band_pass(9000.0, 8000.0)]
}

pub(crate) fn crash(_: f32, _: f32) -> Vec<Tone> {
    vec![Tone::noise(1.5).band_pass(7500.0, 4500.0)]
}

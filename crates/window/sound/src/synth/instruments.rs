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

/// A wooden flute, with a puff of breath.
pub(crate) fn flute(pitch: f32, seconds: f32) -> Vec<Tone> {
    let pipe = |pitch| Tone::held(Wave::Sine, pitch, seconds * 0.9).attack(0.025).release(0.06).vibrato(0.2);
    vec![
        pipe(pitch).slide_from(-0.5, 0.06).gain(0.65),
        pipe(pitch + 12.0).gain(0.16),
        pipe(pitch + 19.0).gain(0.06),
        Tone::noise(0.08).attack(0.01).band_pass(2600.0, 1800.0).gain(0.35),
    ]
}

/// An accordion: two reeds that beat against each other.
pub(crate) fn reed(pitch: f32, seconds: f32) -> Vec<Tone> {
    let voice = |detune| Tone::held(Wave::Pulse(0.18), pitch + detune, seconds * 0.8).attack(0.015);
    [-0.07, 0.07].map(|detune| voice(detune).release(0.04).low_pass(3400.0, 2800.0).gain(0.42)).into()
}

/// A rubbed glass, which shimmers long after its note.
pub(crate) fn glass(pitch: f32, seconds: f32) -> Vec<Tone> {
    let ring = seconds + 0.9;
    vec![
        Tone::hit(Wave::Struck { ratio: 4.0, depth: 0.5 }, pitch, ring).attack(0.008).gain(0.6),
        Tone::hit(Wave::Sine, pitch + 0.1, ring).attack(0.08).gain(0.35),
    ]
}

/// A snarling saw over a square an octave below.
pub(crate) fn growl(pitch: f32, seconds: f32) -> Vec<Tone> {
    let voice = |wave, pitch| {
        Tone::held(wave, pitch, seconds * 0.8).decay(0.9).release(0.03).slide_from(-1.5, 0.04).vibrato(0.25)
    };
    vec![
        voice(Wave::Saw, pitch).low_pass(5200.0, 1400.0).gain(0.7),
        voice(Wave::Pulse(0.5), pitch - 11.92).low_pass(2400.0, 900.0).gain(0.35),
    ]
}

/// A steel pan, whose octave blooms after the stroke.
pub(crate) fn steel_pan(pitch: f32, seconds: f32) -> Vec<Tone> {
    let ring = seconds.min(0.5) + 0.3;
    vec![
        Tone::hit(Wave::Struck { ratio: 2.0, depth: 1.3 }, pitch, ring).attack(0.005).gain(0.75),
        Tone::hit(Wave::Sine, pitch + 12.08, ring).attack(0.04).gain(0.45),
    ]
}

/// A drop of water.
pub(crate) fn drip(pitch: f32, _: f32) -> Vec<Tone> {
    vec![Tone::hit(Wave::Sine, pitch, 0.14).slide_from(-12.0, 0.05)]
}

pub(crate) fn anvil(_: f32, _: f32) -> Vec<Tone> {
    vec![Tone::hit(Wave::Struck { ratio: 1.375, depth: 2.5 }, 88.0, 0.3), Tone::noise(0.02).gain(0.4)]
}

pub(crate) fn tom(_: f32, _: f32) -> Vec<Tone> {
    vec![Tone::hit(Wave::Sine, 45.0, 0.28).slide_from(7.0, 0.1), Tone::noise(0.03).low_pass(1400.0, 500.0)]
}

pub(crate) fn shaker(_: f32, _: f32) -> Vec<Tone> {
    vec![Tone::noise(0.07).attack(0.015).band_pass(6000.0, 7000.0).gain(1.5)]
}

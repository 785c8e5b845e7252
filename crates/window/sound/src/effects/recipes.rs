//! How each effect is synthesised. Tuned ones keep to the scale of C major, as the music does.

use super::Effect;
use crate::{
    clip::Clip,
    synth::{
        Tone, Track,
        Wave::{Pulse, Saw, Sine, Struck, Triangle},
        instruments::{bell, brass, crash, lead, mallet, pluck},
    },
};

// Peak levels. What happens many times a second must stay well under what happens once.
const FAINT: f32 = 0.28;
const SOFT: f32 = 0.42;
const PLAIN: f32 = 0.6;
const LOUD: f32 = 0.82;

impl Effect {
    pub(crate) fn synthesise(self) -> Clip {
        let (track, peak) = match self {
            Self::Added(_) => return Clip::default(),
            Self::Shift => (once(&[Tone::hit(Triangle, 79.0, 0.035), click(4000.0).gain(0.4)]), FAINT),
            Self::Turn => (once(&[Tone::hit(Triangle, 84.0, 0.08).slide_from(-9.0, 0.05)]), SOFT),
            Self::SoftDrop => (once(&[Tone::hit(Sine, 64.0, 0.03), click(1500.0).gain(0.3)]), FAINT),
            Self::HardDrop => (once(&[thump(36.0, 0.18), whoosh(5000.0, 500.0, 0.12)]), PLAIN),
            Self::Hold => (phrase(0.05, &[76.0, 69.0], mallet).at(0.0, &[whoosh(900.0, 4000.0, 0.1)]), SOFT),
            Self::PuyoLock => (once(&[bubble(60.0), thump(45.0, 0.08).gain(0.6)]), SOFT),
            Self::MinoLock => (once(&[Tone::hit(Triangle, 52.0, 0.06), click(2400.0)]), SOFT),
            Self::Link(link) => (chain_link(link), (PLAIN + 0.04 * link as f32).min(LOUD)),
            Self::Lines(lines) => (line_clear(lines), if lines < 4 { PLAIN } else { LOUD }),
            Self::Ren(ren) => (Track::default().at(0.04, &bell(scale(ren + 6), 0.15)).in_room(0.3), PLAIN),
            Self::Spin => (spin(), PLAIN),
            Self::BackToBack => (Track::default().run(0.12, 0.08, &[91.0, 96.0], glint).in_room(0.5), SOFT),
            Self::AllClear => (all_clear(), LOUD),
            Self::Attack => (attack(), SOFT),
            Self::Offset => (clash(), PLAIN),
            Self::Jammers => (pebbles(&[57.0, 53.0, 55.0]), PLAIN),
            Self::ManyJammers => (pebbles(&[50.0, 45.0, 48.0, 43.0, 46.0]).at(0.0, &rumble(0.55)), LOUD),
            Self::Garbage => (garbage(), PLAIN),
            Self::Danger => (phrase(0.11, &[83.0, 77.0, 83.0, 77.0], lead), FAINT),
            Self::Margin => (phrase(0.22, &[81.0, 76.0, 69.0], toll).in_room(0.5), PLAIN),
            Self::Count => (once(&lead(67.0, 0.14)).in_room(0.2), SOFT),
            Self::Go => (chord(Track::default(), 0.0, &[72.0, 76.0, 79.0, 84.0], 0.4).in_room(0.4), LOUD),
            Self::Knockout => (knockout(), LOUD),
            Self::Victory => (victory(), LOUD),
            Self::LevelUp => (phrase(0.07, &[72.0, 79.0, 76.0, 84.0, 88.0], lead).in_room(0.4), PLAIN),
            Self::PowerUp => (power_up(), LOUD),
            Self::PowerDown => (phrase(0.09, &[76.0, 72.0, 69.0, 64.0], pluck).in_room(0.3), PLAIN),
            Self::SwapWarning => (phrase(0.07, &[79.0, 86.0], mallet).in_room(0.3), SOFT),
            Self::Swap => (swap(), LOUD),
            Self::SwapCombo(count) => (swap_combo(count), PLAIN),
            Self::Star => (star(), PLAIN),
            Self::CutIn => (cut_in(), LOUD),
            Self::MenuMove => (once(&mallet(79.0, 0.0)), FAINT),
            Self::MenuChange => (once(&[bubble(81.0)]), SOFT),
            Self::MenuAccept => (phrase(0.06, &[79.0, 84.0], bell).in_room(0.2), SOFT),
            Self::MenuBack => (phrase(0.06, &[76.0, 67.0], mallet), SOFT),
            Self::MenuRefuse => (phrase(0.08, &[48.0, 47.0], lead), FAINT),
        };
        track.finish(peak)
    }
}

/// The note this many steps up the C major scale from middle C.
fn scale(step: u32) -> f32 {
    (60 + 12 * (step / 7) + [0, 2, 4, 5, 7, 9, 11][step as usize % 7]) as f32
}

fn once(tones: &[Tone]) -> Track {
    Track::default().at(0.0, tones)
}

fn phrase(gap: f32, pitches: &[f32], instrument: fn(f32, f32) -> Vec<Tone>) -> Track {
    Track::default().run(0.0, gap, pitches, |pitch| instrument(pitch, gap))
}

fn chord(track: Track, start: f32, pitches: &[f32], seconds: f32) -> Track {
    track.run(start, 0.0, pitches, |pitch| brass(pitch, seconds))
}

fn click(hertz: f32) -> Tone {
    Tone::noise(0.02).band_pass(hertz, hertz).gain(1.5)
}

fn thump(pitch: f32, seconds: f32) -> Tone {
    Tone::hit(Triangle, pitch, seconds).slide_from(20.0, 0.06)
}

fn whoosh(from: f32, to: f32, seconds: f32) -> Tone {
    Tone::noise(seconds).attack(seconds / 5.0).decay(seconds / 2.0).band_pass(from, to).gain(1.6)
}

fn bubble(pitch: f32) -> Tone {
    Tone::hit(Sine, pitch, 0.1).slide_from(-14.0, 0.05)
}

fn glint(pitch: f32) -> Vec<Tone> {
    vec![Tone::hit(Triangle, pitch, 0.25).vibrato(0.3)]
}

fn toll(pitch: f32, _: f32) -> Vec<Tone> {
    vec![Tone::hit(Struck { ratio: 1.5, depth: 2.0 }, pitch, 1.0)]
}

fn rumble(seconds: f32) -> [Tone; 2] {
    [thump(31.0, seconds).gain(1.4), Tone::noise(seconds).low_pass(1200.0, 120.0).gain(3.0)]
}

fn pebbles(pitches: &[f32]) -> Track {
    Track::default().run(0.0, 0.045, pitches, |pitch| vec![thump(pitch, 0.09), click(1100.0)])
}

/// A bubble bursts and a bell rings, one step higher for each link. Long chains gain a flourish.
fn chain_link(link: u32) -> Track {
    let step = link + 3;
    let mut track = once(&[bubble(scale(step)), click(3000.0).gain(0.6)]).at(0.03, &bell(scale(step), 0.35));
    let flourish = [2, 4, 7].map(|above| scale(step + above));
    let notes = (link as usize / 3).min(flourish.len());
    track =
        track.run(0.09, 0.055, &flourish[..notes], |pitch| vec![Tone::hit(Triangle, pitch, 0.22).gain(0.3)]);
    if link >= 5 {
        track = track.at(0.0, &[thump(36.0, 0.25).gain(0.5)]);
    }
    track.in_room(0.35)
}

/// A sweep and one more note of a chord for each line. Four lines bring in the brass.
fn line_clear(lines: u32) -> Track {
    let notes = &[67.0, 72.0, 76.0, 79.0, 84.0][..=lines as usize];
    let track =
        phrase(0.04, notes, pluck).at(0.0, &[whoosh(1200.0, 7000.0, 0.2 + 0.05 * lines as f32).gain(0.7)]);
    match lines {
        4 => chord(track, 0.12, &[60.0, 67.0, 76.0], 0.35).at(0.0, &[thump(36.0, 0.3)]).in_room(0.4),
        _ => track.in_room(0.25),
    }
}

fn spin() -> Track {
    let twist =
        |pitch| vec![Tone::hit(Pulse(0.25), pitch, 0.16).slide_from(-12.0, 0.07).low_pass(5000.0, 1500.0)];
    Track::default().run(0.0, 0.06, &[74.0, 81.0, 86.0], twist).in_room(0.4)
}

fn all_clear() -> Track {
    let rising = [72.0, 76.0, 79.0, 83.0, 84.0, 88.0, 91.0, 96.0];
    chord(phrase(0.05, &rising, bell), 0.4, &[64.0, 72.0, 79.0], 0.55).in_room(0.5)
}

fn attack() -> Track {
    let streak = Tone::hit(Sine, 91.0, 0.3).attack(0.04).slide_from(-22.0, 0.3).gain(0.4);
    once(&[whoosh(600.0, 5000.0, 0.3), streak])
}

fn clash() -> Track {
    once(&[Tone::hit(Struck { ratio: 1.41, depth: 3.0 }, 88.0, 0.25), click(6000.0), thump(55.0, 0.08)])
        .in_room(0.3)
}

fn garbage() -> Track {
    let grind = Tone::hit(Saw, 43.0, 0.26).decay(0.15).slide_from(-10.0, 0.2).low_pass(400.0, 1600.0);
    once(&[grind, thump(33.0, 0.15), click(800.0)])
}

fn knockout() -> Track {
    let sinking = Tone::held(Pulse(0.4), 45.0, 0.8).slide_from(27.0, 0.9).decay(0.5).vibrato(0.8);
    once(&rumble(0.7)).at(0.05, &[sinking.low_pass(3500.0, 500.0).release(0.1).gain(0.6)]).in_room(0.3)
}

/// It opens with a rest, as a knockout usually sounds in the same moment.
fn victory() -> Track {
    let call = Track::default().run(0.5, 0.1, &[67.0, 72.0, 76.0, 79.0], |pitch| lead(pitch, 0.1));
    let steps = chord(chord(call, 0.95, &[65.0, 72.0, 81.0], 0.16), 1.2, &[67.0, 74.0, 83.0], 0.16);
    chord(steps, 1.45, &[48.0, 64.0, 79.0, 84.0], 0.8).at(1.45, &crash(0.0, 0.0)).in_room(0.4)
}

/// One sweep rises as another falls, and they settle on a chord.
fn swap() -> Track {
    let crossing = once(&[whoosh(400.0, 6000.0, 0.3), whoosh(6000.0, 400.0, 0.3)]);
    chord(crossing, 0.22, &[67.0, 74.0, 79.0], 0.22).at(0.22, &[thump(38.0, 0.18)]).in_room(0.35)
}

/// It comes just after the link or clear that it counts, a step higher each time.
fn swap_combo(count: u32) -> Track {
    Track::default()
        .run(0.1, 0.06, &[scale(count + 6), scale(count + 10)], |pitch| brass(pitch, 0.1))
        .in_room(0.3)
}

/// It is stamped into place, and sparkles.
fn star() -> Track {
    phrase(0.06, &[84.0, 91.0], bell)
        .at(0.0, &[thump(48.0, 0.1).gain(0.6)])
        .run(0.14, 0.045, &[96.0, 100.0, 103.0], |pitch| vec![Tone::hit(Sine, pitch, 0.35).gain(0.35)])
        .in_room(0.5)
}

/// A rush of air, and a stab of open fifths, which suit every tune.
fn cut_in() -> Track {
    let rush = once(&[whoosh(350.0, 7500.0, 0.2).attack(0.14).gain(5.0)]);
    chord(rush, 0.17, &[57.0, 64.0, 69.0, 76.0, 81.0], 0.2)
        .at(0.17, &[thump(33.0, 0.25).gain(1.5), Tone::hit(Struck { ratio: 1.5, depth: 2.0 }, 93.0, 0.5)])
        .in_room(0.4)
}

fn power_up() -> Track {
    let rising: Vec<_> = (4..14).map(scale).collect();
    let run = phrase(0.035, &rising, pluck).at(0.0, &[whoosh(500.0, 8000.0, 0.4)]);
    chord(run, 0.36, &[60.0, 72.0, 79.0, 86.0, 88.0], 0.5).at(0.36, &crash(0.0, 0.0)).in_room(0.4)
}

//! Turns a written song into sound.

use std::collections::HashMap;

use super::{
    notation::{Chord, notes, pitch},
    tension,
};
use crate::{
    clip::Clip,
    synth::{Tone, Track, instruments::Instrument},
};

const STEPS_PER_BAR: usize = 16;

pub(super) struct Song {
    pub(super) beats_per_minute: f32,
    /// How late the off-beat eighths come, as a share of a beat.
    pub(super) swing: f32,
    pub(super) sections: &'static [Section],
}

pub(super) struct Section {
    /// Each bar's chord, and its melody in eighths.
    pub(super) bars: &'static [(&'static str, &'static str)],
    pub(super) parts: &'static [Part],
}

/// What one player does through a section.
pub(super) struct Part {
    pub(super) instrument: Instrument,
    pub(super) role: Role,
    pub(super) gain: f32,
    pub(super) pan: f32,
}

pub(super) const fn part(instrument: Instrument, gain: f32, pan: f32, role: Role) -> Part {
    Part { instrument, role, gain, pan }
}

/// Patterns have a letter for each sixteenth, and repeat.
pub(super) enum Role {
    /// The melody, moved by this many semitones, with an echo on either side.
    Melody(i32),
    /// A digit plays that many semitones above the root, and `o` the octave.
    Bass(&'static str),
    /// `x` plays the whole chord, and a digit one of its notes, counted up from `lowest`.
    Harmony { pattern: &'static str, lowest: i32 },
    /// `x` strikes hard and `o` softly.
    Drum(&'static str),
}

/// One note to be played, timed in sixteenths from the section's start.
struct Stroke {
    step: usize,
    steps: usize,
    pitch: i32,
    force: f32,
}

impl Song {
    pub(super) fn perform(&self, peak: f32) -> Clip {
        self.perform_over(None, peak)
    }

    /// The same bars, faster and over a driving beat, so that one take can carry on from the other.
    pub(super) fn perform_tensely(&self, peak: f32) -> Clip {
        let hurried = Self { beats_per_minute: self.beats_per_minute * tension::HASTE, ..*self };
        hurried.perform_over(Some(tension::BEAT), peak)
    }

    /// A `beat` takes the place of every section's bass and drums.
    fn perform_over(&self, beat: Option<&'static [Part]>, peak: f32) -> Clip {
        let mut track = Track::default();
        // The reverb is added between the two, as it would muddy the bass and drums.
        self.play(&mut track, None, |role| matches!(role, Role::Melody(_) | Role::Harmony { .. }));
        track = track.in_room(0.4);
        self.play(&mut track, beat, |role| beat.is_some() || matches!(role, Role::Bass(_) | Role::Drum(_)));
        let bars: usize = self.sections.iter().map(|section| section.bars.len()).sum();
        track.looped(self.seconds_at(bars * STEPS_PER_BAR)).finish(peak)
    }

    fn play(&self, track: &mut Track, parts: Option<&'static [Part]>, wanted: impl Fn(&Role) -> bool) {
        let mut start = 0;
        for section in self.sections {
            for part in parts.unwrap_or(section.parts).iter().filter(|part| wanted(&part.role)) {
                self.play_part(track, start, section, part);
            }
            start += section.bars.len() * STEPS_PER_BAR;
        }
    }

    fn play_part(&self, track: &mut Track, start: usize, section: &Section, part: &Part) {
        let echoes: &[_] = match part.role {
            Role::Melody(_) => &[(0, 1.0, 0.0), (3, 0.2, -0.7), (6, 0.09, 0.7)],
            _ => &[(0, 1.0, 0.0)],
        };
        let mut rendered = HashMap::new();
        for Stroke { step, steps, pitch, force } in part.role.strokes(section) {
            let samples = rendered.entry((pitch, steps)).or_insert_with(|| {
                Tone::render(&(part.instrument)(pitch as f32, steps as f32 * self.beat_seconds() / 4.0))
            });
            for (delay, level, pan) in echoes {
                track.add(
                    self.seconds_at(start + step + delay),
                    samples,
                    part.gain * force * level,
                    part.pan + pan,
                );
            }
        }
    }

    fn beat_seconds(&self) -> f32 {
        60.0 / self.beats_per_minute
    }

    fn seconds_at(&self, step: usize) -> f32 {
        let late = self.swing * [0.0, 0.5, 1.0, 0.5][step % 4];
        (step as f32 / 4.0 + late) * self.beat_seconds()
    }
}

impl Role {
    fn strokes(&self, section: &Section) -> Vec<Stroke> {
        let (words, stretch): (Vec<&str>, usize) = match self {
            Self::Melody(_) => (section.bars.iter().flat_map(|(_, melody)| melody.split(' ')).collect(), 2),
            Self::Bass(pattern) | Self::Harmony { pattern, .. } | Self::Drum(pattern) => {
                let letters = pattern.split_inclusive(|_| true).filter(|letter| *letter != " ");
                (letters.cycle().take(section.bars.len() * STEPS_PER_BAR).collect(), 1)
            }
        };
        let mut strokes = Vec::new();
        for note in notes(words) {
            let (step, steps) = (note.step * stretch, note.steps * stretch);
            let force = if matches!(self, Self::Drum(_)) && note.word == "o" { 0.45 } else { 1.0 };
            let pitches = Chord::parse(section.bars[step / STEPS_PER_BAR].0)
                .and_then(|chord| self.pitches(note.word, chord))
                .expect("a test plays every tune");
            strokes.extend(pitches.into_iter().map(|pitch| Stroke { step, steps, pitch, force }));
        }
        strokes
    }

    fn pitches(&self, word: &str, chord: Chord) -> Option<Vec<i32>> {
        const LOWEST_BASS: i32 = 33;
        Some(match (self, word) {
            (Self::Melody(shift), _) => vec![pitch(word)? + shift],
            (Self::Bass(_), "o") => vec![chord.root_from(LOWEST_BASS) + 12],
            (Self::Bass(_), _) => vec![chord.root_from(LOWEST_BASS) + word.parse::<i32>().ok()?],
            (Self::Harmony { lowest, .. }, "x") => chord.voiced_from(*lowest),
            (Self::Harmony { lowest, .. }, _) => {
                let (voices, place) = (chord.voiced_from(*lowest), word.parse::<usize>().ok()?);
                vec![voices[place % voices.len()] + 12 * (place / voices.len()) as i32]
            }
            (Self::Drum(_), _) => vec![0],
        })
    }
}

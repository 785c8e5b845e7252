use super::{Tone, room::Room};
use crate::clip::{Clip, Frame, frames_in, pan_gains};

/// Stereo sound under construction, which grows to hold whatever is added.
#[derive(Default)]
pub(crate) struct Track {
    frames: Vec<Frame>,
}

impl Track {
    /// Adds `tones` in the centre, starting at `seconds`.
    #[must_use]
    pub(crate) fn at(mut self, seconds: f32, tones: &[Tone]) -> Self {
        self.add(seconds, &Tone::render(tones), 1.0, 0.0);
        self
    }

    /// Plays `pitches` one after another, `gap` seconds apart.
    #[must_use]
    pub(crate) fn run(self, start: f32, gap: f32, pitches: &[f32], note: impl Fn(f32) -> Vec<Tone>) -> Self {
        let starts = (0..).map(|place| start + gap * place as f32);
        starts.zip(pitches).fold(self, |track, (seconds, &pitch)| track.at(seconds, &note(pitch)))
    }

    /// Adds mono samples; `pan` runs from -1 at the left to 1 at the right.
    pub(crate) fn add(&mut self, seconds: f32, samples: &[f32], gain: f32, pan: f32) {
        let start = frames_in(seconds);
        self.extend_to(start + samples.len());
        let [left, right] = pan_gains(pan).map(|side| side * gain);
        for (frame, sample) in self.frames[start..].iter_mut().zip(samples) {
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
    }

    /// Adds this much reverb to everything so far.
    #[must_use]
    pub(crate) fn in_room(mut self, wet: f32) -> Self {
        self.extend_to(self.frames.len() + frames_in(Room::TAIL_SECONDS));
        let mut room = Room::new();
        for frame in &mut self.frames {
            let [left, right] = room.next(wet * 0.5 * (frame[0] + frame[1]));
            *frame = [frame[0] + left, frame[1] + right];
        }
        self
    }

    /// Folds whatever rings past `seconds` into the start, so that the track loops without a seam.
    #[must_use]
    pub(crate) fn looped(mut self, seconds: f32) -> Self {
        self.extend_to(frames_in(seconds));
        let tail = self.frames.split_off(frames_in(seconds));
        for (frame, [left, right]) in self.frames.iter_mut().zip(tail) {
            *frame = [frame[0] + left, frame[1] + right];
        }
        self
    }

    /// The finished sound, scaled so that its loudest sample is `peak`.
    pub(crate) fn finish(self, peak: f32) -> Clip {
        let loudest =
            self.frames.as_flattened().iter().fold(f32::EPSILON, |most, sample| most.max(sample.abs()));
        self.frames.into_iter().map(|frame| frame.map(|sample| sample * peak / loudest)).collect()
    }

    fn extend_to(&mut self, frames: usize) {
        self.frames.resize(self.frames.len().max(frames), [0.0; 2]);
    }
}

//! The rules of the mix, which the game's own mixer and a browser's both keep.

use crate::{
    clip::{Clip, Frame, pan_gains},
    music::Tune,
};

/// The most effects at once. One more silences the oldest.
pub(crate) const MAX_EFFECTS: usize = 32;
/// The limiter holds the output below this.
pub(crate) const CEILING: f32 = 0.95;
/// How long the music's level, or the limiter's recovery, takes to go all the way.
pub(crate) const FADE_SECONDS: f32 = 0.4;

/// What each side of an effect is multiplied by.
pub(crate) fn effect_gains(volume: f32, pan: f32) -> Frame {
    pan_gains(pan).map(|side| side * volume)
}

/// Where a clip of music starts.
pub(crate) enum Start {
    Top,
    /// As far through itself as the last one had got, since both are takes of one tune.
    SamePlace,
}

/// Which tune is playing, and how loudly.
#[derive(Default)]
pub(crate) struct Fader {
    pub(crate) clip: Clip,
    pub(crate) level: f32,
    tune: Option<Tune>,
    wanted_clip: Clip,
    wanted_level: f32,
    wanted_tune: Option<Tune>,
}

impl Fader {
    /// Fades to `volume`. A different clip starts once the old one has faded out.
    pub(crate) fn want(&mut self, tune: Tune, clip: &Clip, volume: f32) {
        (self.wanted_tune, self.wanted_clip, self.wanted_level) = (Some(tune), clip.clone(), volume);
    }

    /// Lets `seconds` pass, and tells whether another clip starts.
    pub(crate) fn advance(&mut self, seconds: f32) -> Option<Start> {
        let changing = !self.clip.is(&self.wanted_clip);
        if !changing || self.level > 0.0 {
            let (target, step) = (if changing { 0.0 } else { self.wanted_level }, seconds / FADE_SECONDS);
            self.level += (target - self.level).clamp(-step, step);
            return None;
        }
        self.clip = self.wanted_clip.clone();
        if self.tune == self.wanted_tune {
            // It fades in, as a start in the middle of a note would click.
            return Some(Start::SamePlace);
        }
        (self.tune, self.level) = (self.wanted_tune, self.wanted_level);
        Some(Start::Top)
    }
}

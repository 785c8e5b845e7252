//! Finished sound in memory.

use std::{f32::consts::FRAC_PI_4, sync::Arc};

/// Frames a second, of every clip and of the mixer.
pub(crate) const SAMPLE_RATE: u32 = 48_000;

/// A left and a right sample, each from -1 to 1.
pub(crate) type Frame = [f32; 2];

/// Stereo sound that is cheap to clone. It is kept in 16 bits, as a minute of music is large.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Clip(Arc<[[i16; 2]]>);

impl Clip {
    const FULL_SCALE: f32 = i16::MAX as f32;

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn frame(&self, index: usize) -> Option<Frame> {
        self.0.get(index).map(|frame| frame.map(|sample| f32::from(sample) / Self::FULL_SCALE))
    }

    pub(crate) fn frames(&self) -> impl Iterator<Item = Frame> {
        (0..).map_while(|index| self.frame(index))
    }

    /// Whether both share one recording, without comparing samples.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl FromIterator<Frame> for Clip {
    fn from_iter<I: IntoIterator<Item = Frame>>(frames: I) -> Self {
        let quantise = |sample: f32| (sample * Self::FULL_SCALE).round() as i16;
        Self(frames.into_iter().map(|frame| frame.map(quantise)).collect())
    }
}

/// The frame that lies a `fraction` of the way from one to the next.
pub(crate) fn blend([before, after]: [Frame; 2], fraction: f32) -> Frame {
    [0, 1].map(|side| before[side] + (after[side] - before[side]) * fraction)
}

pub(crate) fn frames_in(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(SAMPLE_RATE)).round() as usize
}

/// Left and right gains of equal power, for a `pan` from -1 at the left to 1 at the right.
pub(crate) fn pan_gains(pan: f32) -> Frame {
    let (right, left) = (FRAC_PI_4 * (1.0 + pan.clamp(-1.0, 1.0))).sin_cos();
    [left, right]
}

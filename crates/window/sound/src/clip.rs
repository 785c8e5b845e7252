//! Finished sound in memory.

use std::{borrow::Cow, f32::consts::FRAC_PI_4, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

#[cfg(target_family = "wasm")]
impl Clip {
    /// Left and right by turns.
    pub(crate) fn samples(&self, frames: std::ops::Range<usize>) -> &[i16] {
        self.0[frames].as_flattened()
    }

    /// Whether anything else holds this recording.
    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

/// As one run of bytes.
impl Serialize for Clip {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let samples: Vec<_> = self.0.as_flattened().iter().map(|sample| sample.to_le_bytes()).collect();
        serializer.serialize_bytes(samples.as_flattened())
    }
}

impl<'de> Deserialize<'de> for Clip {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes: Cow<[u8]> = serde_bytes::deserialize(deserializer)?;
        let frame = |&[a, b, c, d]: &[u8; 4]| [i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d])];
        Ok(Self(bytes.as_chunks().0.iter().map(frame).collect()))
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

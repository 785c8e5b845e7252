//! Sound files, which packs are made of: WAV and Ogg Vorbis.

mod source;
#[cfg(test)]
pub(crate) mod tests;
mod vorbis;
mod wav;

use std::io::{self, BufRead};

pub(crate) use source::Source;

use crate::clip::{Clip, Frame, SAMPLE_RATE, blend};

/// Why a file is not a usable sound.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DecodeError {
    #[error("it is not a whole WAV or Ogg Vorbis file")]
    Unknown,
    #[error("it is not a whole WAV file: {0}")]
    Wav(&'static str),
    #[error("its WAV encoding (number {0}, {1} bits) cannot be played; save it as PCM or float")]
    WavEncoding(u16, u16),
    #[error("it is not a whole Ogg Vorbis file: {0}")]
    Vorbis(String),
    #[error("it has {0} channels; use mono or stereo")]
    Channels(u16),
    #[error("its sample rate is {0} Hz; use 8000 to 192000")]
    Rate(u32),
    #[error("it lasts over the limit of {0} seconds")]
    TooLong(u32),
    #[error("it cannot be read: {0}")]
    Io(#[from] io::Error),
}

/// Reads a file of any common depth and rate. Its first bytes tell its format, whatever its name.
pub(crate) fn read(mut file: impl BufRead, max_seconds: u32) -> Result<Clip, DecodeError> {
    let recording = match file.fill_buf()?.first_chunk() {
        Some(b"RIFF") => wav::read(file, max_seconds)?,
        Some(b"OggS") => vorbis::read(file, max_seconds)?,
        _ => return Err(DecodeError::Unknown),
    };
    Ok(recording.resample())
}

/// Interleaved samples as a file has them, which never grow past the limit.
struct Recording {
    channels: usize,
    rate: u32,
    max_seconds: u32,
    samples: Vec<f32>,
}

impl Recording {
    fn new(channels: u16, rate: u32, max_seconds: u32) -> Result<Self, DecodeError> {
        match (channels, rate) {
            (0 | 3.., _) => Err(DecodeError::Channels(channels)),
            (_, ..8000 | 192_001..) => Err(DecodeError::Rate(rate)),
            _ => Ok(Self { channels: channels.into(), rate, max_seconds, samples: Vec::new() }),
        }
    }

    fn push(&mut self, sample: f32) -> Result<(), DecodeError> {
        if self.samples.len() >= (self.max_seconds * self.rate) as usize * self.channels {
            return Err(DecodeError::TooLong(self.max_seconds));
        }
        self.samples.push(sample);
        Ok(())
    }

    /// Interpolates to the mixer's rate, and gives a mono sample to both sides.
    fn resample(&self) -> Clip {
        let Self { channels, samples, .. } = self;
        let frames = samples.len() / channels;
        let frame = |index: usize| -> Frame {
            let start = index.min(frames - 1) * channels;
            [samples[start], samples[start + channels - 1]]
        };
        let stride = f64::from(self.rate) / f64::from(SAMPLE_RATE);
        let places = (0..(frames as f64 / stride).round() as usize).map(|index| index as f64 * stride);
        places.map(|at| blend([frame(at as usize), frame(at as usize + 1)], at.fract() as f32)).collect()
    }
}

//! WAV files, which sound packs are made of.

use std::io::{Read, Seek, Write};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use crate::clip::{Clip, Frame, SAMPLE_RATE};

/// Why a file is not a usable sound.
#[derive(Debug, thiserror::Error)]
pub(crate) enum WavError {
    #[error("it is not a whole, uncompressed WAV file ({0})")]
    Format(#[from] hound::Error),
    #[error("it has {0} channels; use mono or stereo")]
    Channels(u16),
    #[error("its sample rate is {0} Hz; use 8000 to 192000")]
    Rate(u32),
    #[error("it lasts over the limit of {0} seconds")]
    TooLong(u32),
}

/// Reads a file of any common depth and rate. Its declared length is checked before any sample is read.
pub(crate) fn read(file: impl Read, max_seconds: u32) -> Result<Clip, WavError> {
    let reader = WavReader::new(file)?;
    let spec = reader.spec();
    if !(1..=2).contains(&spec.channels) {
        return Err(WavError::Channels(spec.channels));
    }
    if !(8000..=192_000).contains(&spec.sample_rate) {
        return Err(WavError::Rate(spec.sample_rate));
    }
    if reader.duration() > max_seconds * spec.sample_rate {
        return Err(WavError::TooLong(max_seconds));
    }
    let samples: Result<Vec<f32>, _> = match spec.sample_format {
        SampleFormat::Float => reader.into_samples().collect(),
        SampleFormat::Int => {
            let full_scale = (f32::from(spec.bits_per_sample) - 1.0).exp2();
            reader
                .into_samples::<i32>()
                .map(|sample| sample.map(|sample| sample as f32 / full_scale))
                .collect()
        }
    };
    Ok(resample(&samples?, spec))
}

/// Interpolates to the mixer's rate, and gives a mono sample to both sides.
fn resample(samples: &[f32], spec: WavSpec) -> Clip {
    let channels = usize::from(spec.channels);
    let frames = samples.len() / channels;
    let frame = |index: usize| -> Frame {
        let start = index.min(frames - 1) * channels;
        [samples[start], samples[start + channels - 1]]
    };
    let stride = f64::from(spec.sample_rate) / f64::from(SAMPLE_RATE);
    let blend = |index: usize| {
        let place = index as f64 * stride;
        let (before, after) = (frame(place as usize), frame(place as usize + 1));
        [0, 1].map(|side| before[side] + (after[side] - before[side]) * place.fract() as f32)
    };
    (0..(frames as f64 / stride).round() as usize).map(blend).collect()
}

pub(crate) fn write(file: impl Write + Seek, clip: &Clip) -> hound::Result<()> {
    let spec = WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut writer = WavWriter::new(file, spec)?;
    for sample in clip.frames().flatten() {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    /// One second at half of full scale.
    fn file(channels: u16, sample_rate: u32, bits_per_sample: u16, sample_format: SampleFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        let spec = WavSpec { channels, sample_rate, bits_per_sample, sample_format };
        let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
        for _ in 0..sample_rate * u32::from(channels) {
            match sample_format {
                SampleFormat::Float => writer.write_sample(0.5_f32).unwrap(),
                SampleFormat::Int => writer.write_sample(1_i32 << (bits_per_sample - 2)).unwrap(),
            }
        }
        writer.finalize().unwrap();
        bytes.into_inner()
    }

    #[test]
    fn every_common_layout_gives_the_same_sound() {
        use SampleFormat::{Float, Int};
        for bytes in [
            file(1, 8000, 8, Int),
            file(2, 44_100, 16, Int),
            file(1, 96_000, 24, Int),
            file(2, 48_000, 32, Float),
        ] {
            let clip = read(&bytes[..], 1).unwrap();
            assert_eq!(clip.len(), SAMPLE_RATE as usize);
            assert!(clip.frames().flatten().all(|sample| (sample - 0.5).abs() < 0.001));
        }
    }

    #[test]
    fn unusable_files_say_why() {
        let problem = |bytes: &[u8], seconds| read(bytes, seconds).unwrap_err().to_string();
        let good = file(1, 8000, 16, SampleFormat::Int);
        assert!(problem(b"OggS and so on", 1).contains("WAV"));
        assert!(problem(&good[..good.len() / 2], 1).contains("whole"));
        assert!(problem(&good, 0).contains("limit"));
        assert!(problem(&file(6, 8000, 16, SampleFormat::Int), 1).contains("6 channels"));
        assert!(problem(&file(1, 100, 16, SampleFormat::Int), 1).contains("100 Hz"));
    }

    #[test]
    fn no_damaged_header_panics() {
        let good = file(2, 8000, 24, SampleFormat::Int);
        let mut refused = 0;
        for (place, byte) in (0..68).flat_map(|place| [0, 1, 0x80, 0xFF].map(|byte| (place, byte))) {
            let mut bytes = good.clone();
            bytes[place] = byte;
            refused += usize::from(read(&bytes[..], 2).is_err());
        }
        assert!(refused > 100, "only {refused} were refused");
    }
}

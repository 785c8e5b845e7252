//! Writes clips as WAV files.

use std::io::{Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::clip::{Clip, SAMPLE_RATE};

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

//! WAV as editors really write it. `hound` stumbles on odd-sized chunks, and has no 64-bit floats.

use std::io::{self, BufRead, Read};

use super::{DecodeError, Recording};

const PCM: u16 = 1;
const FLOAT: u16 = 3;
/// The real encoding is further on in the chunk.
const EXTENSIBLE: u16 = 0xFFFE;
/// From here up, a size means "to the end": a program that writes to a pipe cannot know it.
const UNKNOWN_SIZE: u32 = 0x7FFF_0000;

struct Format {
    recording: Recording,
    /// The bytes of one sample.
    width: usize,
    /// From a sample's bytes, at the top of a word.
    convert: fn(u64) -> f32,
}

pub(super) fn read(mut file: impl BufRead, max_seconds: u32) -> Result<Recording, DecodeError> {
    if !take::<12>(&mut file)?.ends_with(b"WAVE") {
        return Err(DecodeError::Unknown);
    }
    let mut format = None;
    loop {
        let (name, size) = (take::<4>(&mut file)?, u32::from_le_bytes(take(&mut file)?));
        let mut chunk = file.by_ref().take(size.into());
        match &name {
            b"fmt " => format = Some(Format::read(&mut chunk, max_seconds)?),
            b"data" => {
                let format = format.ok_or(DecodeError::Wav("no format comes before its sound"))?;
                let recording = format.read_samples(&mut chunk)?;
                let whole = chunk.limit() == 0 || size >= UNKNOWN_SIZE;
                return if whole { Ok(recording) } else { Err(DecodeError::Wav("it is cut short")) };
            }
            _ => {}
        }
        io::copy(&mut chunk, &mut io::sink())?;
        // A byte of padding should follow an odd size, but some programs go straight to the next name.
        if size % 2 == 1 && file.fill_buf()?.first().is_some_and(|byte| !byte.is_ascii_alphabetic()) {
            file.consume(1);
        }
    }
}

fn take<const N: usize>(file: &mut impl Read) -> Result<[u8; N], DecodeError> {
    let mut bytes = [0; N];
    match fill(file, &mut bytes)? {
        true => Ok(bytes),
        false => Err(DecodeError::Wav("it ends before its sound")),
    }
}

/// False at the end of the file.
fn fill(file: &mut impl Read, bytes: &mut [u8]) -> io::Result<bool> {
    match file.read_exact(bytes) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
        read => read.map(|()| true),
    }
}

impl Format {
    fn read(chunk: &mut impl Read, max_seconds: u32) -> Result<Self, DecodeError> {
        let fields = take::<16>(chunk)?;
        let word = |place: usize| u16::from_le_bytes([fields[place], fields[place + 1]]);
        let (channels, frame_bytes, bits) = (word(2), word(12), word(14));
        let recording = Recording::new(channels, u32::from(word(4)) | u32::from(word(6)) << 16, max_seconds)?;
        let encoding = match word(0) {
            EXTENSIBLE => take::<10>(chunk).map(|[.., low, high]| u16::from_le_bytes([low, high]))?,
            plain => plain,
        };
        let width = usize::from(frame_bytes / channels);
        let convert: fn(u64) -> f32 = match (encoding, width) {
            (PCM, 1) => |word| (word >> 56) as f32 / 128.0 - 1.0,
            (PCM, 2..=4) => |word| word as i64 as f32 / i64::MAX as f32,
            (FLOAT, 4) => |word| f32::from_bits((word >> 32) as u32),
            (FLOAT, 8) => |word| f64::from_bits(word) as f32,
            _ => return Err(DecodeError::WavEncoding(encoding, bits)),
        };
        Ok(Self { recording, width, convert })
    }

    fn read_samples(mut self, chunk: &mut impl Read) -> Result<Recording, DecodeError> {
        let mut word = [0; 8];
        while fill(chunk, &mut word[8 - self.width..])? {
            self.recording.push((self.convert)(u64::from_le_bytes(word)))?;
        }
        Ok(self.recording)
    }
}

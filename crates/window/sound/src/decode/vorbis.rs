//! Ogg Vorbis.

use std::io::{Cursor, Read};

use lewton::{
    VorbisError, header::HeaderReadError, inside_ogg::OggStreamReader, samples::InterleavedSamples,
};

use super::{DecodeError, Recording};

/// More than the longest tune takes at the highest quality.
const LARGEST_FILE: u64 = 64 << 20;

pub(super) fn read(file: impl Read, max_seconds: u32) -> Result<Recording, DecodeError> {
    let mut bytes = Vec::new();
    if file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(DecodeError::Vorbis("only 64 MiB are read".into()));
    }
    let mut reader = OggStreamReader::new(Cursor::new(bytes))?;
    let (header, serial) = (&reader.ident_hdr, reader.stream_serial());
    let mut recording = Recording::new(header.audio_channels.into(), header.audio_sample_rate, max_seconds)?;
    while let Some(packet) = reader.read_dec_packet_generic::<InterleavedSamples<f32>>()? {
        if reader.stream_serial() != serial {
            return Err(DecodeError::Vorbis("it is several files joined; export them as one".into()));
        }
        packet.samples.into_iter().try_for_each(|sample| recording.push(sample))?;
    }
    // The last packet is padded, which a loop would stumble on. lewton trims it only in longer files.
    if let Some(frames) = reader.get_last_absgp().and_then(|frames| usize::try_from(frames).ok()) {
        recording.samples.truncate(frames.saturating_mul(recording.channels));
    }
    Ok(recording)
}

impl From<VorbisError> for DecodeError {
    fn from(error: VorbisError) -> Self {
        Self::Vorbis(
            match error {
                VorbisError::BadHeader(HeaderReadError::NotVorbisHeader) => {
                    "it has another codec, such as Opus"
                }
                _ => "it is damaged or cut short",
            }
            .into(),
        )
    }
}

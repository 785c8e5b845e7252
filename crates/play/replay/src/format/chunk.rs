//! The framing: a signature and a version, then chunks.
//!
//! A chunk's kind and length have a CRC of their own, which tells a bad length from a short file.
//! Its last CRC starts from that of the chunk before, so none can be dropped, doubled or moved.

use super::{FORMAT_VERSION, MAX_BYTES};
use crate::{Damage, ReplayError};

/// The line ends give away a file that was passed through a text conversion.
const SIGNATURE: &[u8] = b"Chainfall replay\r\n\x1a\n";

pub(super) type Kind = [u8; 4];
pub(super) const HEADER: Kind = *b"HEAD";
pub(super) const BUTTONS: Kind = *b"PLAY";
pub(super) const DIGEST: Kind = *b"HASH";
pub(super) const EDIT: Kind = *b"EDIT";
pub(super) const END: Kind = *b"DONE";

#[derive(Clone, Debug, Default)]
pub(super) struct ChunkWriter {
    /// `None` until the signature has been written.
    last_crc: Option<u32>,
}

impl ChunkWriter {
    pub(super) const fn has_begun(&self) -> bool {
        self.last_crc.is_some()
    }

    pub(super) fn write(&mut self, out: &mut Vec<u8>, kind: Kind, payload: &[u8]) {
        if !self.has_begun() {
            out.extend(SIGNATURE.iter().chain(&FORMAT_VERSION.to_le_bytes()));
        }
        let head = [kind, (payload.len() as u32).to_le_bytes()].concat();
        let crc = chained_crc(self.last_crc.unwrap_or(0), &head, payload);
        out.extend([&head[..], &crc32fast::hash(&head).to_le_bytes(), payload, &crc.to_le_bytes()].concat());
        self.last_crc = Some(crc);
    }
}

pub(super) struct ChunkReader<'a> {
    pub(super) format: u32,
    length: usize,
    rest: &'a [u8],
    /// Where the latest chunk starts.
    offset: usize,
    last_crc: u32,
}

impl<'a> ChunkReader<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        check_size(bytes.len() as u64)?;
        if bytes.iter().zip(SIGNATURE).any(|(found, wanted)| found != wanted) {
            return Err(ReplayError::NotAReplay);
        }
        let mut reader = Self { format: 0, length: bytes.len(), rest: bytes, offset: 0, last_crc: 0 };
        reader.take(SIGNATURE.len())?;
        match reader.number()? {
            0 => Err(ReplayError::NotAReplay),
            format @ 1..=FORMAT_VERSION => Ok(Self { format, ..reader }),
            newer => Err(ReplayError::NewerFormat(newer)),
        }
    }

    pub(super) fn read(&mut self) -> Result<(Kind, &'a [u8]), ReplayError> {
        self.offset = self.length - self.rest.len();
        let (kind, length) = (self.number()?.to_le_bytes(), self.number()?);
        check_size(length.into())?;
        let head = [kind, length.to_le_bytes()].concat();
        if self.number()? != crc32fast::hash(&head) {
            return Err(self.altered("fails the CRC of its kind and length"));
        }
        let payload = self.take(length as usize)?;
        self.last_crc = chained_crc(self.last_crc, &head, payload);
        if self.number()? != self.last_crc {
            return Err(self.altered("fails its CRC"));
        }
        Ok((kind, payload))
    }

    pub(super) const fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// Blames the latest chunk.
    pub(super) fn altered(&self, problem: impl Into<String>) -> ReplayError {
        Damage::Altered { offset: self.offset, problem: problem.into() }.into()
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Damage> {
        self.rest.split_off(..length).ok_or(Damage::CutShort)
    }

    fn number(&mut self) -> Result<u32, Damage> {
        let (number, rest) = self.rest.split_first_chunk().ok_or(Damage::CutShort)?;
        self.rest = rest;
        Ok(u32::from_le_bytes(*number))
    }
}

fn check_size(bytes: u64) -> Result<(), ReplayError> {
    if bytes > MAX_BYTES { Err(ReplayError::TooLarge(bytes)) } else { Ok(()) }
}

fn chained_crc(last: u32, head: &[u8], payload: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(last);
    hasher.update(head);
    hasher.update(payload);
    hasher.finalize()
}

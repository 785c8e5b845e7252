//! Bytes as one word that needs no escaping: `cfr1-`, and then zlib's output in base64url.

use std::io::Write;

use chainfall_rules::text::MAX_BYTES;
use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, Decompress, FlushDecompress, Status, write::ZlibEncoder};

use super::LinkError;
use crate::surroundings::{bare, tidy};

const VERSION: &str = "1";

/// What a word holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Word {
    /// A replay file.
    Replay,
    /// [`LabPages`](super::LabPages).
    Pages,
}

impl Word {
    /// The most characters in a word that is written.
    pub const LONGEST: usize = 16_000;

    const fn mark(self) -> &'static str {
        match self {
            Self::Replay => "cfr",
            Self::Pages => "cfp",
        }
    }

    /// The word for `bytes`, unless it would be longer than [`LONGEST`](Self::LONGEST).
    pub fn pack(self, bytes: &[u8]) -> Option<String> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(Some(bytes).filter(|bytes| bytes.len() <= MAX_BYTES)?).ok()?;
        let mut packed = encoder.finish().ok()?;
        // Zeros make it end in a letter. Chat programs take a last `-` or `_` for punctuation.
        packed.resize((packed.len() + 1).next_multiple_of(3), 0);
        let word = format!("{}{VERSION}-{}", self.mark(), BASE64URL_NOPAD.encode(&packed));
        (word.len() <= Self::LONGEST).then_some(word)
    }

    /// The bytes, if `text` starts with a word of this kind. Whatever follows the word is ignored.
    pub fn unpack(self, text: &str) -> Option<Result<Vec<u8>, LinkError>> {
        let text = tidy(Some(text).filter(|text| text.len() <= MAX_BYTES)?);
        let (version, data) = bare(&text).strip_prefix(self.mark())?.split_once('-')?;
        version.parse::<u32>().ok()?;
        Some(if version == VERSION { inflate(data) } else { Err(LinkError::Newer) })
    }
}

fn inflate(data: &str) -> Result<Vec<u8>, LinkError> {
    let digits = data.bytes().take_while(|digit| digit.is_ascii_alphanumeric() || b"-_".contains(digit));
    let whole_groups = &data.as_bytes()[..digits.count() / 4 * 4];
    let packed = BASE64URL_NOPAD.decode(whole_groups).map_err(|_| LinkError::Damaged)?;
    let mut bytes = Vec::with_capacity(MAX_BYTES + 1);
    match Decompress::new(true).decompress_vec(&packed, &mut bytes, FlushDecompress::None) {
        _ if bytes.len() > MAX_BYTES => Err(LinkError::TooLarge),
        Ok(Status::StreamEnd) => Ok(bytes),
        Ok(_) => Err(LinkError::CutShort),
        Err(_) => Err(LinkError::Damaged),
    }
}

//! Text files as people really save them.

use std::{
    io::{self, BufRead},
    path::Path,
};

use crate::files;

/// The largest text that is read whole.
pub const MAX_BYTES: usize = 1 << 20;

/// Why a file is not usable text.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// It is longer than [`MAX_BYTES`].
    #[error("it is over the limit of 1 MiB")]
    TooLarge,
    /// It is in an encoding that would have to be guessed.
    #[error("line {0} is not valid text; save the file as UTF-8, or as UTF-16 with a byte order mark")]
    Encoding(usize),
    /// It could not be opened or read.
    #[error("it cannot be read: {0}")]
    Io(#[from] io::Error),
}

/// Reads and [decodes](decode) a file, never taking in more than the limit.
pub fn read(path: &Path) -> Result<String, TextError> {
    decode(&files::read_up_to(path, MAX_BYTES as u64)?)
}

/// Decodes UTF-8 with or without a byte order mark, or UTF-16 with one. Lines end in `\n` after it.
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    if bytes.len() > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map(str::to_owned)
            .map_err(|error| String::from_utf8_lossy(&bytes[..error.valid_up_to()]).into_owned()),
    };
    let broken_after = |good: &str| TextError::Encoding(good.matches('\n').count() + 1);
    let text = text.map_err(|good| broken_after(&good))?;
    // UTF-16 without its mark passes as UTF-8 that is full of zeros.
    if let Some(zero) = text.find('\0') {
        return Err(broken_after(&text[..zero]));
    }
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// The lines of a stream of any length, each [decoded](decode) and limited on its own.
pub struct Lines<R> {
    bytes: io::Bytes<R>,
    /// The byte order mark of a UTF-16 stream.
    mark: Option<[u8; 2]>,
    number: usize,
    after_return: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    /// Starts reading; the first bytes tell the encoding.
    pub fn new(mut reader: R) -> io::Result<Self> {
        let mark = reader
            .fill_buf()?
            .first_chunk()
            .copied()
            .filter(|mark| matches!(mark, [0xFF, 0xFE] | [0xFE, 0xFF]));
        Ok(Self { bytes: reader.bytes(), mark, number: 0, after_return: false, ended: false })
    }

    fn read_line(&mut self) -> Result<String, TextError> {
        let mut line = self.mark.map_or(Vec::new(), Vec::from);
        loop {
            let start = line.len();
            for byte in self.bytes.by_ref().take(self.mark.map_or(1, |mark| mark.len())) {
                line.push(byte.inspect_err(|_| self.ended = true)?);
            }
            let letter = match (self.mark, &line[start..]) {
                (_, []) => None,
                (None, &[letter]) | (Some([0xFF, _]), &[letter, 0]) | (Some([0xFE, _]), &[0, letter]) => {
                    Some(letter)
                }
                _ => Some(0),
            };
            let after_return = std::mem::replace(&mut self.after_return, letter == Some(b'\r'));
            match letter {
                Some(b'\n') if after_return => line.truncate(start),
                None | Some(b'\r' | b'\n') => {
                    self.ended = letter.is_none();
                    return decode(&line[..start]).map_err(|error| match error {
                        TextError::Encoding(_) => TextError::Encoding(self.number),
                        other => other,
                    });
                }
                Some(_) => line.truncate(MAX_BYTES + 1),
            }
        }
    }
}

/// Each line with its number, from 1. A bad line does not stop the later ones.
impl<R: BufRead> Iterator for Lines<R> {
    type Item = (usize, Result<String, TextError>);

    fn next(&mut self) -> Option<Self::Item> {
        self.number += 1;
        (!self.ended).then(|| (self.number, self.read_line()))
    }
}

/// The text, or as the error the part before the damage.
fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (units, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(units.iter().copied().map(unit)) {
        match letter {
            Ok(letter) => text.push(letter),
            Err(_) => return Err(text),
        }
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
}

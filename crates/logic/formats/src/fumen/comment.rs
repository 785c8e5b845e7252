//! Comments: escaped as JavaScript's `escape` does it, then packed four letters to five digits.

use chainfall_rules::mino::Piece;

use super::digits::{Reader, write_number};
use crate::{ExportError, ImportError};

const MAX_LENGTH: usize = 4095;
const LETTERS: usize = 96;
const QUIZ_MARK: &str = "#Q=";

/// The pieces named at the start of a comment, as `#Q=[hold](current)next;`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Quiz {
    pub held: Option<Piece>,
    pub queue: Vec<Piece>,
}

impl Quiz {
    /// Parts a comment into its quiz and the rest.
    pub(super) fn split(comment: &str) -> (Option<Self>, &str) {
        let (head, rest) = comment.split_once(';').unwrap_or((comment, ""));
        Self::parse(head).map_or((None, comment), |quiz| (Some(quiz), rest))
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.replace(char::is_whitespace, "");
        let (held, rest) = text.strip_prefix(QUIZ_MARK)?.strip_prefix('[')?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        let piece = |letter: char| letter.to_ascii_uppercase().to_string().parse().ok();
        let held = if held.is_empty() { None } else { Some(held.to_ascii_uppercase().parse().ok()?) };
        Some(Self { held, queue: current.chars().chain(next.chars()).map(piece).collect::<Option<_>>()? })
    }

    /// The inverse of [`split`](Self::split).
    pub(super) fn join(&self, comment: &str) -> String {
        if *self == Self::default() && Self::split(comment).0.is_none() {
            return comment.to_owned();
        }
        let letters = |pieces: &[Piece]| pieces.iter().map(|piece| piece.letter()).collect::<String>();
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let (held, separator) = (letters(self.held.as_slice()), if comment.is_empty() { "" } else { ";" });
        format!("{QUIZ_MARK}[{held}]({}){}{separator}{comment}", letters(current), letters(next))
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<String, ImportError> {
    let length = reader.number(2)?;
    let mut escaped = String::new();
    while escaped.len() < length {
        let number = reader.number(5)?;
        escaped.extend((0..4).map(|place| char::from(b' ' + (number / LETTERS.pow(place) % LETTERS) as u8)));
    }
    Ok(unescape(&escaped[..length]))
}

pub(super) fn write(data: &mut String, comment: &str) -> Result<(), ExportError> {
    let escaped = escape(comment);
    if escaped.len() > MAX_LENGTH {
        return Err(ExportError::TooLong);
    }
    write_number(data, escaped.len(), 2);
    for letters in escaped.as_bytes().chunks(4) {
        let number = letters.iter().rfold(0, |number, letter| number * LETTERS + usize::from(letter - b' '));
        write_number(data, number, 5);
    }
    Ok(())
}

fn escape(text: &str) -> String {
    let escape_unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => char::from(byte).into(),
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    text.encode_utf16().map(escape_unit).collect()
}

/// `escaped` is ASCII. A `%` that starts no escape stands for itself.
fn unescape(mut escaped: &str) -> String {
    let mut units = Vec::new();
    while let Some(first) = escaped.bytes().next() {
        let hex = |mark: &str, digits: usize| {
            let number = escaped.strip_prefix(mark)?.get(..digits).filter(|hex| !hex.starts_with('+'))?;
            Some((u16::from_str_radix(number, 16).ok()?, mark.len() + digits))
        };
        let (unit, length) = hex("%u", 4).or_else(|| hex("%", 2)).unwrap_or((first.into(), 1));
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}

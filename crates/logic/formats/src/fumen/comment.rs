//! Comments: escaped as JavaScript's `escape` does it, then packed four letters to five digits.

use super::digits::{Reader, write_number};
use crate::{ExportError, ImportError};

const MAX_LENGTH: usize = 4095;
const LETTERS: usize = 96;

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

//! Lines from a program that may send anything.

use std::io::{self, BufRead, Read};

use chainfall_rules::text::MAX_BYTES;

/// One line, with no space around it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Text(String),
    /// It has passed 1 MiB, and its end has not been read.
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    Ok(match bytes.last() {
        None => None,
        Some(&last) if last != b'\n' && bytes.len() > MAX_BYTES => Some(Line::TooLong),
        Some(_) => {
            Some(Line::Text(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').trim().into()))
        }
    })
}

//! The list of the replays that this home recorded, oldest first. Only those may be pruned.
//!
//! It lies outside their folder, so that a friend's folder brings none along.

use std::{io, path::Path};

use chainfall_platform::{files, text};

const FIRST_LINE: &str = "version 1";
const RETRIED: &str = "retried";

/// A replay's name, and enough of its header to tell it from another file of that name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub name: String,
    length: usize,
    crc: u32,
    pub is_retried: bool,
}

impl Line {
    pub(crate) fn new(name: &str, header: &[u8], is_retried: bool) -> Self {
        Self { name: name.into(), length: header.len(), crc: crc32fast::hash(header), is_retried }
    }

    pub(crate) fn describes(&self, replay: &Path) -> bool {
        files::read_up_to(replay, self.length as u64)
            .is_ok_and(|bytes| bytes.get(..self.length).map(crc32fast::hash) == Some(self.crc))
    }

    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let (name, length) = (words.next()?.into(), words.next()?.parse().ok().filter(|&length| length > 0)?);
        let crc = u32::from_str_radix(words.next()?, 16).ok()?;
        Some(Self { name, length, crc, is_retried: words.next() == Some(RETRIED) })
    }
}

/// What cannot be understood is left out, which only spares its replay.
pub(crate) fn read(ledger: &Path) -> Vec<Line> {
    let text = text::read(ledger).unwrap_or_default();
    let mut lines = text.lines();
    let is_known = lines.next().map(str::trim) == Some(FIRST_LINE);
    lines.filter(|_| is_known).filter_map(Line::parse).collect()
}

pub(crate) fn write(ledger: &Path, lines: &[Line]) -> io::Result<()> {
    let lines = lines.iter().map(|Line { name, length, crc, is_retried }| match is_retried {
        true => format!("{name} {length} {crc:08x} {RETRIED}\n"),
        false => format!("{name} {length} {crc:08x}\n"),
    });
    files::write_atomically(ledger, format!("{FIRST_LINE}\n{}", lines.collect::<String>()).as_bytes())
}

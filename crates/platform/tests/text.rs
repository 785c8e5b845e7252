//! Text files as people really save them.

use chainfall_platform::text::{Lines, MAX_BYTES, TextError, decode};

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into()]
}

fn lines(bytes: &[u8]) -> Vec<(usize, Result<String, String>)> {
    Lines::new(bytes)
        .unwrap()
        .map(|(number, line)| (number, line.map_err(|error| error.to_string())))
        .collect()
}

#[test]
fn every_encoding_and_line_ending_reads_alike() {
    // U+010A and U+0D0A hold the bytes of a line ending in UTF-16.
    let clean = "ぷよ\n\n\u{010A}\u{0D0A}";
    for bytes in ["\n", "\r\n", "\r"].into_iter().flat_map(|ending| encodings(&clean.replace('\n', ending))) {
        assert_eq!(decode(&bytes).unwrap(), clean);
        assert_eq!(lines(&bytes), (1..).zip(clean.lines().map(|line| Ok(line.into()))).collect::<Vec<_>>());
    }
}

#[test]
fn text_that_would_need_a_guess_is_refused_by_line() {
    assert!(matches!(decode(b"a\ncaf\xE9"), Err(TextError::Encoding(2))));
    assert!(matches!(decode(b"a\0b\0"), Err(TextError::Encoding(1))));
    assert!(matches!(decode(b"\xFF\xFEa\0b"), Err(TextError::Encoding(1))));
}

#[test]
fn a_line_over_the_limit_does_not_take_the_next_with_it() {
    for extra in [0, 1, 100] {
        let read = lines(format!("{}\nnext", "x".repeat(MAX_BYTES + extra)).as_bytes());
        assert_eq!(read[0].1.is_ok(), extra == 0);
        assert_eq!(read[1], (2, Ok("next".into())));
    }
}

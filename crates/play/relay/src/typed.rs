//! Addresses as people type and paste them.

/// Turns the full-width letters of a Japanese input method into ASCII.
#[doc(hidden)]
pub fn narrow(text: &str) -> String {
    let narrow = |letter| match letter {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(letter) - 0xFEE0) as u8),
        '。' => '.',
        _ => letter,
    };
    text.chars().map(narrow).collect()
}

/// The address in `typed`, without what a chat or a sentence puts round one.
pub(crate) fn unwrapped(typed: &str) -> String {
    // The keys for `-` and `/` give these in an input method.
    let text = narrow(typed).replace(['ー', '−'], "-").replace('・', "/");
    let wraps = |letter: char| letter.is_whitespace() || "\"'`<>()“”‘’「」\u{FEFF}\u{200B}".contains(letter);
    let ends = |letter: char| wraps(letter) || ".,;!、/".contains(letter);
    text.trim_start_matches(wraps).trim_end_matches(ends).to_owned()
}

//! What chat programs, markup and people put into a link and around it.

use percent_encoding::percent_decode_str;

/// What may open a link, and what then closes it.
const BRACKETS: [(char, char); 13] = [
    ('(', ')'),
    ('[', ']'),
    ('<', '>'),
    ('<', '|'),
    ('|', '|'),
    ('*', '*'),
    ('`', '`'),
    ('\'', '\''),
    ('“', '”'),
    ('‘', '’'),
    ('«', '»'),
    ('＜', '＞'),
    ('（', '）'),
];

/// Marks that neither start nor end any format. A full stop is a digit in one, so it is left to each.
const PUNCTUATION: &[char] = &[
    '"', '\'', '`', '<', '>', '(', ')', ',', ';', ':', '!', '*', '|', '“', '”', '‘', '’', '«', '»', '「',
    '」', '『', '』', '＜', '＞', '（', '）', '。', '、', '！', '？', '，', '．',
];

/// The text without blanks, percent-encoding, or the backslashes that Markdown and JSON escape with.
pub(crate) fn tidy(text: &str) -> String {
    // A link inside a redirect's link is encoded once more for each.
    const MOST_ENCODINGS: usize = 3;
    let is_filler = |letter: char| {
        letter.is_whitespace()
            || matches!(letter, '\\' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
    };
    let mut text = text.replace(is_filler, "");
    for _ in 0..MOST_ENCODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().replace(is_filler, "");
    }
    text
}

/// The text without the punctuation at its ends.
pub(crate) fn bare(text: &str) -> &str {
    without_end_marks(text).trim_start_matches(PUNCTUATION)
}

/// The text from where the first Markdown link's target starts. Its label may be a shortened copy.
pub(crate) fn from_markdown_target(text: &str) -> Option<&str> {
    text.find("](").map(|label_end| &text[label_end + 1..])
}

/// As much of `data` as belongs to the link, given all that stands `before` it.
pub(crate) fn link_data<'a>(before: &str, data: &'a str) -> &'a str {
    let closes = BRACKETS.iter().filter(|(open, _)| before.contains(*open));
    let ends = closes.filter_map(|&(open, close)| find_close(data, open, close));
    // Japanese leaves no space after a link, and `[/` closes a forum's tag.
    let others =
        [data.find(|letter| matches!(letter, '"' | '、'..='\u{9FFF}')), data.find("[/"), data.find("</")];
    without_end_marks(&data[..ends.chain(others.into_iter().flatten()).min().unwrap_or(data.len())])
}

/// Skips pairs that the link itself holds, as in `??(6,12)`.
fn find_close(data: &str, open: char, close: char) -> Option<usize> {
    let mut depth = 0;
    data.find(|letter| {
        let is_outer = letter == close && depth == 0;
        depth += i32::from(letter == open) - i32::from(letter == close);
        is_outer
    })
}

fn without_end_marks(text: &str) -> &str {
    // A sentence's full stop may follow the closing quote.
    let quoted = text.strip_suffix('.').filter(|rest| rest.ends_with(PUNCTUATION));
    quoted.unwrap_or(text).trim_end_matches(PUNCTUATION)
}

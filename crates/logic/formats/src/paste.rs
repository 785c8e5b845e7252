//! From text as people paste it to the format that it is in.

use chainfall_rules::{
    Style,
    text::{MAX_BYTES, excerpt},
};
use percent_encoding::percent_decode_str;

use crate::{
    Fumen, ImportError, Position, PuyoLink, Scenario,
    link::{ips, nexus, puyop},
};

/// What chat programs and people put around a link. Square brackets and full stops are digits in
/// some links, so those are left to each format.
const WRAPPING: &[char] = &[
    '"', '\'', '`', '<', '>', '(', ')', ',', ';', '“', '”', '‘', '’', '«', '»', '「', '」', '『', '』', '＜',
    '＞', '（', '）', '。', '、',
];

/// Each link's start, and the reader of what follows it.
const SITES: [(&str, fn(&str) -> Result<PuyoLink, ImportError>); 4] = [
    ("puyop.com/s/", puyop::decode),
    ("ips.karou.jp/simu/", ips::decode),
    ("ishikawapuyo.net/simu/", ips::decode),
    ("puyonexus.com/chainsim", nexus::decode),
];

/// What a player has shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// Mino pages.
    Fumen(Fumen),
    /// A puyo field with its pairs.
    Puyo(PuyoLink),
}

impl Shared {
    /// One scenario for each page of a fumen, or one for a puyo link.
    pub fn scenarios(&self) -> Box<dyn Iterator<Item = Scenario> + '_> {
        match self {
            Self::Fumen(fumen) => Box::new(fumen.pages().iter().enumerate().map(|(index, page)| {
                let (held, queue) = fumen.pieces_from(index);
                let comment = Some(page.comment.clone()).filter(|comment| !comment.is_empty());
                Scenario { comment, ..Scenario::new(Style::Mino) }
                    .with_position(&Position::Mino(page.field, queue, held))
            })),
            Self::Puyo(link) => {
                let position = Position::Puyo(link.field, link.pairs_from(0));
                let scenario = Scenario { goal: link.goal, ..Scenario::new(Style::Puyo) };
                Box::new(std::iter::once(scenario.with_position(&position)))
            }
        }
    }
}

/// Reads a fumen or a puyop, IPS or Puyo Nexus link.
///
/// The text may have spaces or line breaks anywhere, quotes or angle brackets around it,
/// percent-encoding, and any scheme or none.
pub fn import(text: &str) -> Result<Shared, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = tidy(text);
    if text.is_empty() {
        return Err(ImportError::Empty);
    }
    let lower = text.to_ascii_lowercase();
    for (site, decode) in SITES {
        if let Some(start) = lower.find(site)
            && !lower[..start].ends_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '-')
        {
            return decode(&text[start + site.len()..]).map(Shared::Puyo);
        }
    }
    let is_marker = |marker: &[u8]| match marker {
        [b'v' | b'm' | b'd', version @ .., b'@'] => version.iter().all(u8::is_ascii_digit),
        _ => false,
    };
    let start = lower.as_bytes().windows("v115@".len()).position(is_marker);
    let start = start.ok_or_else(|| ImportError::Unrecognised(excerpt(&text)))?;
    match &text[start + 1..start + 4] {
        "115" => Fumen::decode(&text[start + 5..]).map(Shared::Fumen),
        version => Err(ImportError::FumenVersion(version.to_owned())),
    }
}

fn tidy(text: &str) -> String {
    // A link inside a redirect's link is encoded once more for each.
    const MOST_ENCODINGS: usize = 3;
    let is_blank = |letter: char| {
        letter.is_whitespace()
            || matches!(letter, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
    };
    let mut text = text.replace(is_blank, "");
    for _ in 0..MOST_ENCODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().replace(is_blank, "");
    }
    // A sentence's full stop may follow the closing quote.
    let quoted = text.strip_suffix('.').filter(|rest| rest.ends_with(WRAPPING));
    quoted.unwrap_or(&text).trim_matches(WRAPPING).to_owned()
}

//! From text as people paste it to the format that it is in.

use chainfall_rules::{
    Style,
    text::{MAX_BYTES, excerpt},
};

use crate::{
    Fumen, ImportError, Omission, Position, PuyoLink, Scenario,
    link::{ips, nexus, pndsng, puyop},
    surroundings::{bare, from_markdown_target, link_data, tidy},
};

/// Each link's start, and the reader of what follows it. A start with no host takes in mirrors.
const SITES: [(&str, fn(&str) -> Result<PuyoLink, ImportError>); 5] = [
    ("puyop.com/s/", puyop::decode),
    ("pndsng.com/puyo", pndsng::decode),
    ("/simu/", ips::decode),
    ("/chainsim", nexus::decode),
    ("/rensim", nexus::decode),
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
    /// What had to be left out of it.
    pub fn omissions(&self) -> &[Omission] {
        match self {
            Self::Fumen(_) => &[],
            Self::Puyo(link) => &link.omissions,
        }
    }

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

/// Reads a fumen or a puyop, IPS, Puyo Nexus, inosendo or pndsng link.
///
/// The text may have spaces or line breaks anywhere, quotes, brackets or Markdown around it,
/// percent-encoding, and any scheme or none.
pub fn import(text: &str) -> Result<Shared, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = tidy(text);
    if bare(&text).is_empty() {
        return Err(ImportError::Empty);
    }
    let mut places = from_markdown_target(&text).into_iter().chain([text.as_str()]);
    let read = places.find_map(|text| find_fumen(text).or_else(|| find_link(text)));
    read.unwrap_or_else(|| Err(ImportError::Unrecognised(excerpt(bare(&text)))))
}

fn find_link(text: &str) -> Option<Result<Shared, ImportError>> {
    let lower = text.to_ascii_lowercase();
    SITES.into_iter().find_map(|(site, decode)| {
        let start = lower.find(site)?;
        let is_in_a_name =
            lower[..start].ends_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '-');
        let data = link_data(&text[..start], &text[start + site.len()..]);
        (site.starts_with('/') || !is_in_a_name).then(|| decode(data).map(Shared::Puyo))
    })
}

fn find_fumen(text: &str) -> Option<Result<Shared, ImportError>> {
    let is_marker = |marker: &[u8]| match marker {
        [b'v' | b'm' | b'd' | b'V' | b'M' | b'D', version @ .., b'@'] => {
            version.iter().all(u8::is_ascii_digit)
        }
        _ => false,
    };
    let start = text.as_bytes().windows("v115@".len()).position(is_marker)?;
    let data = link_data(&text[..start], &text[start + 5..]);
    Some(Fumen::decode(&text[start + 1..start + 4], data).map(Shared::Fumen))
}

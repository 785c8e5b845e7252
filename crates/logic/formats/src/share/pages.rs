//! The lab's pages in a word: a line of JSON about them, and then a scenario on each line.

use chainfall_rules::{mino, puyo};
use serde::{Deserialize, Serialize};

use super::{LinkError, Word};
use crate::Scenario;

/// The move that a page shows as a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShownMove {
    /// Where the pair is dropped from.
    Puyo(puyo::Position),
    /// Where the piece locks.
    Mino(mino::Placement),
}

/// All the pages that the lab has open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LabPages {
    /// The page to show first, from 0. Like the scenarios, it is unchecked.
    pub first: usize,
    /// For each page.
    pub shown: Vec<Option<ShownMove>>,
    /// One line for each page.
    #[serde(skip)]
    pub scenarios: String,
}

impl LabPages {
    /// These pages, open at the one numbered `first`.
    pub fn new(pages: impl IntoIterator<Item = (Scenario, Option<ShownMove>)>, first: usize) -> Self {
        let (scenarios, shown) = pages.into_iter().map(|(page, shown)| (format!("{page}\n"), shown)).unzip();
        Self { first, shown, scenarios }
    }

    /// Their word, if they fit in one.
    pub fn to_word(&self) -> Option<String> {
        Word::Pages.pack(format!("{}\n{}", serde_json::to_string(self).ok()?, self.scenarios).as_bytes())
    }

    /// The pages, if `text` starts with a word for some.
    pub fn from_word(text: &str) -> Option<Result<Self, LinkError>> {
        Some(Word::Pages.unpack(text)?.and_then(|bytes| Self::parse(&bytes).ok_or(LinkError::Damaged)))
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let (about, scenarios) = str::from_utf8(bytes).ok()?.split_once('\n')?;
        let pages = Self { scenarios: scenarios.into(), ..serde_json::from_str(about).ok()? };
        pages.shown.iter().flatten().all(|step| step.is_on_the_field()).then_some(pages)
    }
}

impl ShownMove {
    fn is_on_the_field(self) -> bool {
        let within = |(x, y): (i8, i8), width: usize, height: usize| {
            (0..width as i8).contains(&x) && (0..height as i8).contains(&y)
        };
        // Far from the field, working out the cells would overflow.
        let is_near = |x: i8, y: i8| x.unsigned_abs().max(y.unsigned_abs()) < 64;
        match self {
            Self::Puyo(pair) => {
                is_near(pair.x, pair.y)
                    && pair.cells().into_iter().all(|cell| within(cell, puyo::WIDTH, puyo::HEIGHT + 2))
            }
            Self::Mino(piece) => {
                is_near(piece.x, piece.y)
                    && piece.cells().into_iter().all(|cell| within(cell, mino::WIDTH, mino::HEIGHT))
            }
        }
    }
}

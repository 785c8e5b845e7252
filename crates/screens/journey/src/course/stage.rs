//! The stages of each style's map.

use std::sync::LazyLock;

use chainfall_art::Venue;
use chainfall_rules::Style;
use serde::Deserialize;

use super::{Duel, Lesson};

const FILES: [&str; 2] = [
    include_str!("../../../../../assets/journey/puyo.toml"),
    include_str!("../../../../../assets/journey/mino.toml"),
];

/// The stages at one venue.
pub(crate) const WORLD: usize = 7;
pub(crate) const STARS: usize = 3;

/// A duel, or else some lessons or a drill.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Stage {
    /// Its name in the player's progress, which never changes.
    pub id: String,
    /// Its match, if it is one.
    pub duel: Option<Duel>,
    #[serde(default)]
    pub(crate) lessons: Vec<String>,
}

impl Stage {
    /// The stages in the text of a map's file.
    pub fn read_all(text: &str) -> Result<Vec<Self>, toml::de::Error> {
        #[derive(Deserialize)]
        struct File {
            stages: Vec<Stage>,
        }
        Ok(toml::from_str::<File>(text)?.stages)
    }

    /// A style's map, from its first stage to its last.
    pub fn all(style: Style) -> &'static [Self] {
        static ALL: LazyLock<[Vec<Stage>; 2]> =
            LazyLock::new(|| FILES.map(|text| Stage::read_all(text).expect("a test holds the maps valid")));
        &ALL[style as usize]
    }

    pub(crate) fn lessons(&self) -> Vec<&'static Lesson> {
        self.lessons.iter().filter_map(|id| Lesson::named(id)).collect()
    }

    pub(crate) fn par(&self) -> u64 {
        self.lessons().into_iter().map(Lesson::par).sum()
    }
}

/// A place on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub style: Style,
    pub index: usize,
}

impl Spot {
    pub(crate) fn all(style: Style) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Stage::all(style).len()).map(move |index| Self { style, index })
    }

    pub(crate) fn stage(self) -> &'static Stage {
        &Stage::all(self.style)[self.index]
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::all(self.style).nth(self.index + 1)
    }

    pub(crate) fn venue(self) -> Venue {
        Venue::ALL[self.index / WORLD % Venue::ALL.len()]
    }

    /// As `2-5`.
    pub(crate) fn number(self) -> String {
        format!("{}-{}", self.index / WORLD + 1, self.index % WORLD + 1)
    }
}

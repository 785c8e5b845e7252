//! The puzzles and guides that come with the game.

use std::sync::LazyLock;

use chainfall_formats::Goal;
use chainfall_rules::{Style, mino, puyo};
use serde::Deserialize;

use crate::{Layout, MinoLayout, PuyoLayout, Tile};

const FILES: [&str; 3] = [
    include_str!("../../../../assets/drills/guides.toml"),
    include_str!("../../../../assets/drills/puyo.toml"),
    include_str!("../../../../assets/drills/mino.toml"),
];

/// A position with a goal.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Entry")]
#[non_exhaustive]
pub struct Drill {
    /// Its name in the player's progress, which never changes.
    pub id: String,
    /// The field and the pieces to start from.
    pub layout: Layout,
    /// What they have to achieve.
    pub goal: Goal,
    /// The form that a guide teaches, as it stands just before it goes off. A puzzle has none.
    pub shape: Vec<Tile>,
}

impl Drill {
    /// The guides of a style and then its puzzles, easiest first.
    pub fn built_in(style: Style) -> impl Iterator<Item = &'static Self> + Clone {
        #[derive(Deserialize)]
        struct File {
            drill: Vec<Drill>,
        }
        static ALL: LazyLock<Vec<Drill>> = LazyLock::new(|| {
            let read = |text| toml::from_str::<File>(text).expect("a test holds the drills valid").drill;
            FILES.into_iter().flat_map(read).collect()
        });
        ALL.iter().filter(move |drill| drill.layout.style() == style)
    }

    /// Whether it teaches a form, rather than poses a puzzle.
    pub const fn is_guide(&self) -> bool {
        !self.shape.is_empty()
    }
}

/// A drill as its file has it: rows and pieces are separated by white space.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    goal: Goal,
    queue: String,
    #[serde(default)]
    field: String,
    #[serde(default)]
    shape: String,
}

impl TryFrom<Entry> for Drill {
    type Error = Box<dyn std::error::Error>;

    fn try_from(Entry { id, goal, queue, field, shape }: Entry) -> Result<Self, Self::Error> {
        let read = |rows: &str| -> Result<Layout, Self::Error> {
            let (rows, pieces) = (rows.split_whitespace().collect::<Vec<_>>(), queue.split_whitespace());
            Ok(match goal.style() {
                Style::Puyo => Layout::Puyo(PuyoLayout {
                    field: puyo::Field::from_rows(&rows)?,
                    queue: pieces.map(str::parse).collect::<Result<_, _>>()?,
                }),
                Style::Mino => Layout::Mino(MinoLayout {
                    field: mino::Field::from_rows(&rows)?,
                    queue: pieces.map(str::parse).collect::<Result<_, _>>()?,
                    ..MinoLayout::default()
                }),
            })
        };
        Ok(Self { layout: read(&field)?, shape: read(&shape)?.tiles(), id, goal })
    }
}

//! A field with its pieces, in either style.

use chainfall_formats::Position;
use chainfall_rules::{Rules, Style, mino, puyo, sight::Play};
use serde::{Deserialize, Serialize};

/// A board between two placements: all that a puzzle or a hint starts from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "the solver copies a layout for every move")]
pub enum Layout {
    /// A puyo board.
    Puyo(PuyoLayout),
    /// A mino board.
    Mino(MinoLayout),
}

/// The puyo side of a [`Layout`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PuyoLayout {
    /// Painted puyos may hang in the air until the next lock.
    pub field: puyo::Field,
    /// The pair in play, then those to come.
    pub queue: Vec<puyo::Pair>,
}

/// The mino side of a [`Layout`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MinoLayout {
    /// Painted rows may be full until the next lock.
    pub field: mino::Field,
    /// The piece in play, then those to come.
    pub queue: Vec<mino::Piece>,
    /// The piece set aside.
    pub held: Option<mino::Piece>,
    /// Hold has been used on the piece in play.
    pub hold_used: bool,
}

/// What a cell of either style holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cell {
    /// In a puyo field.
    Puyo(puyo::Cell),
    /// In a mino field.
    Mino(mino::Cell),
}

impl Cell {
    /// Every kind of cell in a style, the empty one first.
    pub fn all(style: Style) -> Vec<Self> {
        match style {
            Style::Puyo => {
                let colours = puyo::Colour::ALL.map(puyo::Cell::Colour);
                [&[puyo::Cell::Empty], &colours[..], &[puyo::Cell::Jammer]]
                    .concat()
                    .into_iter()
                    .map(Self::Puyo)
                    .collect()
            }
            Style::Mino => {
                let pieces = mino::Piece::ALL.map(mino::Cell::Piece);
                [&[mino::Cell::Empty], &pieces[..], &[mino::Cell::Garbage]]
                    .concat()
                    .into_iter()
                    .map(Self::Mino)
                    .collect()
            }
        }
    }

    /// Whether it holds nothing.
    pub const fn is_empty(self) -> bool {
        matches!(self, Self::Puyo(puyo::Cell::Empty) | Self::Mino(mino::Cell::Empty))
    }
}

/// A cell at its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile {
    /// The column, from the left.
    pub x: usize,
    /// The row, from the floor.
    pub y: usize,
    /// What is there.
    pub cell: Cell,
}

impl Layout {
    /// An empty field with no pieces.
    pub fn empty(style: Style) -> Self {
        match style {
            Style::Puyo => Self::Puyo(PuyoLayout::default()),
            Style::Mino => Self::Mino(MinoLayout::default()),
        }
    }

    /// Which game it is of.
    pub const fn style(&self) -> Style {
        match self {
            Self::Puyo(_) => Style::Puyo,
            Self::Mino(_) => Style::Mino,
        }
    }

    /// The most placements that are left. A held piece needs another to swap with, so it adds none.
    pub const fn pieces(&self) -> usize {
        match self {
            Self::Puyo(layout) => layout.queue.len(),
            Self::Mino(layout) => layout.queue.len(),
        }
    }

    /// The cell at `(x, y)`; empty outside the field.
    pub fn get(&self, x: usize, y: usize) -> Cell {
        match self {
            Self::Puyo(layout) => Cell::Puyo(layout.field.get(x, y)),
            Self::Mino(layout) => Cell::Mino(layout.field.get(x, y)),
        }
    }

    /// Writes a cell. One of the other style, or outside the field, is ignored.
    pub fn paint(&mut self, Tile { x, y, cell }: Tile) {
        match (self, cell) {
            (Self::Puyo(layout), Cell::Puyo(cell)) if y < puyo::HEIGHT => layout.field.set(x, y, cell),
            (Self::Mino(layout), Cell::Mino(cell)) => layout.field.set(x, y, cell),
            _ => {}
        }
    }

    /// The cells that hold anything.
    pub fn tiles(&self) -> Vec<Tile> {
        let places = (0..mino::HEIGHT).flat_map(|y| (0..mino::WIDTH).map(move |x| (x, y)));
        let tiles = places.map(|(x, y)| Tile { x, y, cell: self.get(x, y) });
        tiles.filter(|tile| !tile.cell.is_empty()).collect()
    }
}

impl From<Position> for Layout {
    fn from(position: Position) -> Self {
        match position {
            Position::Puyo(field, queue) => Self::Puyo(PuyoLayout { field, queue }),
            Position::Mino(field, queue, held) => {
                Self::Mino(MinoLayout { field, queue, held, hold_used: false })
            }
        }
    }
}

impl From<Layout> for Position {
    fn from(layout: Layout) -> Self {
        match layout {
            Layout::Puyo(PuyoLayout { field, queue }) => Self::Puyo(field, queue),
            Layout::Mino(MinoLayout { field, queue, held, .. }) => Self::Mino(field, queue, held),
        }
    }
}

impl Layout {
    /// A board's field and pieces, with the piece in play at the front of the queue.
    pub fn of(play: &Play, rules: &Rules) -> Self {
        match play {
            Play::Puyo(board) => Self::Puyo(PuyoLayout { field: board.field, queue: board.pairs() }),
            Play::Mino(board) => Self::Mino(MinoLayout {
                field: board.field,
                queue: board.pieces(),
                held: board.held,
                hold_used: rules.mino.hold && !board.can_hold,
            }),
        }
    }
}

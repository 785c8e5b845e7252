//! The seven shapes.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Deal, Rng, Rules, Turn, text::excerpt};

/// A tetromino.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named for its shape")]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

/// Which way a piece points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Facing {
    /// As it spawns, flat side down.
    North,
    /// One turn clockwise.
    East,
    /// Two turns.
    South,
    /// One turn anticlockwise.
    West,
}

impl Facing {
    /// Clockwise from the spawn; `facing as usize` is its place here.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The facing after a turn.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn.quarters()) % 4]
    }

    /// The facing after a half turn.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl Piece {
    /// Every piece; `piece as usize` is its place here.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// One of `IOTSZJL`.
    pub fn letter(self) -> char {
        super::field::GRID.letter(super::Cell::Piece(self).code())
    }

    /// The four cells, relative to the piece's position.
    #[inline]
    pub const fn cells(self, facing: Facing) -> [(i8, i8); 4] {
        const CELLS: &[[(i8, i8); 4]; 28] = &{
            let mut table = [[(0, 0); 4]; 28];
            let mut index = 0;
            while index < table.len() {
                table[index] = Piece::ALL[index / 4].turned_cells(Facing::ALL[index % 4]);
                index += 1;
            }
            table
        };
        CELLS[self as usize * 4 + facing as usize]
    }

    const fn turned_cells(self, facing: Facing) -> [(i8, i8); 4] {
        let mut cells = match self {
            Self::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Self::O => return [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            Self::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            Self::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
            Self::J => [(-1, 1), (-1, 0), (0, 0), (1, 0)],
            Self::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        };
        // The I turns about the middle of its box, which is a corner of its position's cell.
        let off_centre = matches!(self, Self::I) as i8;
        let mut index = 0;
        while index < cells.len() {
            let (x, y) = cells[index];
            cells[index] = match facing {
                Facing::North => (x, y),
                Facing::East => (y + off_centre, -x),
                Facing::South => (off_centre - x, -y - off_centre),
                Facing::West => (-y, x - off_centre),
            };
            index += 1;
        }
        cells
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

impl FromStr for Piece {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|piece| text.chars().eq([piece.letter()]))
            .ok_or_else(|| format!("`{}` is not a piece; write one letter of IOTSZJL", excerpt(text)))
    }
}

impl Deal for Piece {
    const PURPOSE: &'static str = "bags";

    fn deal(rng: &mut Rng, _: &Rules, _: bool) -> Vec<Self> {
        let mut bag = Self::ALL.to_vec();
        rng.shuffle(&mut bag);
        bag
    }
}

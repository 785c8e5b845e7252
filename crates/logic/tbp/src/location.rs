//! The protocol's way of saying where a piece is.

use std::fmt;

use chainfall_rules::mino::{Facing, HEIGHT, Landing, Piece, Placement, Spin, WIDTH};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Facing", rename_all = "lowercase")]
enum Orientation {
    North,
    East,
    South,
    West,
}

/// A piece by its centre: the cell that "true rotation" turns it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Piece,
    #[serde(with = "Orientation")]
    orientation: Facing,
    x: i64,
    y: i64,
}

/// Where a piece is to lock. Hold is implied by which piece it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Move {
    location: Location,
    #[serde(default)]
    spin: Spin,
}

/// From our position of a piece to the protocol's centre. Only the I and the O differ.
const fn to_centre(piece: Piece, facing: Facing) -> (i64, i64) {
    match piece {
        Piece::I => [(0, 0), (1, 0), (1, -1), (0, -1)][facing as usize],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (0, 0),
    }
}

impl Move {
    /// The same in our terms, unless its centre is outside the field.
    pub(crate) fn landing(self) -> Option<Landing> {
        let Location { piece, orientation: facing, x, y } = self.location;
        let (dx, dy) = to_centre(piece, facing);
        let inside = (0..WIDTH as i64).contains(&x) && (0..HEIGHT as i64).contains(&y);
        inside.then(|| {
            Landing::new(Placement { piece, facing, x: (x - dx) as i8, y: (y - dy) as i8 }, self.spin)
        })
    }

    #[must_use]
    pub(crate) const fn with_spin(self, spin: Spin) -> Self {
        Self { spin, ..self }
    }
}

impl From<Landing> for Move {
    fn from(Landing { placement: Placement { piece, facing, x, y }, spin, .. }: Landing) -> Self {
        let (dx, dy) = to_centre(piece, facing);
        Self {
            location: Location { piece, orientation: facing, x: i64::from(x) + dx, y: i64::from(y) + dy },
            spin,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location { piece, orientation, x, y } = self.location;
        write!(f, "{piece} {} at x {x}, y {y}", format!("{orientation:?}").to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_orientation_turns_about_the_centre() {
        for piece in Piece::ALL {
            let mut cells = piece.cells(Facing::North);
            for orientation in Facing::ALL {
                let theirs = Move { location: Location { piece, orientation, x: 4, y: 7 }, spin: Spin::None };
                let landing = theirs.landing().unwrap();
                let (mut found, mut expected) =
                    (landing.placement.cells(), cells.map(|(x, y)| (x + 4, y + 7)));
                found.sort_unstable();
                expected.sort_unstable();
                assert_eq!(found, expected, "{theirs}");
                assert_eq!(Move::from(landing).landing(), Some(landing));
                cells = cells.map(|(x, y)| (y, -x));
            }
        }
    }
}

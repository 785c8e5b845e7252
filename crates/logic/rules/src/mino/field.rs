use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{HEIGHT, Piece, Placement, Rows, Stack, WIDTH};
use crate::{GridError, Rng, grid::Grid, ruleset::GarbageRules};

pub(super) const GRID: Grid = Grid { width: WIDTH, height: HEIGHT, letters: ".IOTSZJL#" };

/// What one cell of a mino field holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// Part of a locked piece.
    Piece(Piece),
    /// Part of a line that an attack raised.
    Garbage,
}

impl Cell {
    /// 0 for empty, 1 to 7 for the pieces and 8 for garbage. The digest depends on these.
    pub const fn code(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Piece(piece) => piece as u8 + 1,
            Self::Garbage => 8,
        }
    }

    const fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Empty,
            1..=7 => Self::Piece(Piece::ALL[code as usize - 1]),
            _ => Self::Garbage,
        }
    }
}

/// A mino field: a [`Stack`] that remembers what each cell came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    /// The filled cells, then the three low bits of each cell's code.
    planes: [Stack; 4],
}

impl Field {
    /// Reads rows of `.IOTSZJL#` from the top down, the last on the floor.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, GridError> {
        let mut field = Self::default();
        GRID.read(rows, |x, y, code| field.set(x, y, Cell::from_code(code)))?;
        Ok(field)
    }

    /// The rows as [`from_rows`](Self::from_rows) reads them, with no empty ones on top.
    pub fn to_rows(&self) -> Vec<String> {
        GRID.write(|x, y| self.get(x, y).code())
    }

    /// Which cells are filled.
    pub const fn stack(&self) -> &Stack {
        &self.planes[0]
    }

    /// The cell at `(x, y)`; empty outside the field.
    pub fn get(&self, x: usize, y: usize) -> Cell {
        let bit = |plane: usize| (self.planes[plane].columns[x] >> y & 1) as u8;
        if x >= WIDTH || y >= HEIGHT || bit(0) == 0 {
            return Cell::Empty;
        }
        match bit(1) | bit(2) << 1 | bit(3) << 2 {
            0 => Cell::Garbage,
            code => Cell::from_code(code),
        }
    }

    /// Writes a cell; one outside the field is ignored.
    pub fn set(&mut self, x: usize, y: usize, cell: Cell) {
        if x >= WIDTH || y >= HEIGHT {
            return;
        }
        let bits = u64::from(cell.code()) << 1 | u64::from(cell != Cell::Empty);
        for (index, plane) in self.planes.iter_mut().enumerate() {
            plane.columns[x] = plane.columns[x] & !(1 << y) | (bits >> index & 1) << y;
        }
    }

    /// Writes a piece where it is.
    pub fn lock(&mut self, placement: Placement) {
        for (x, y) in placement.cells() {
            self.set(x as usize, y as usize, Cell::Piece(placement.piece));
        }
    }

    /// Takes `rows` out and lowers what is above them.
    pub fn remove_rows(&mut self, rows: Rows) {
        self.planes.iter_mut().for_each(|plane| plane.remove_rows(rows));
    }

    /// The rows that hold a garbage cell.
    pub fn garbage_rows(&self) -> Rows {
        let [filled, low, middle, high] = self.planes.map(|plane| plane.columns);
        Rows((0..WIDTH).fold(0, |rows, x| rows | filled[x] & !(low[x] | middle[x] | high[x])))
    }

    /// Raises one line of garbage from below. False if a cell was pushed out, which loses the round.
    #[must_use]
    pub fn raise_line(&mut self, hole: usize) -> bool {
        let fits = self.stack().top() < HEIGHT as u32;
        for plane in &mut self.planes {
            plane.columns = plane.columns.map(|column| column << 1 & Stack::STORED);
        }
        (0..WIDTH).filter(|&x| x != hole).for_each(|x| self.set(x, 0, Cell::Garbage));
        fits
    }

    /// Raises `lines` of garbage from below. False if a cell was pushed out, which loses the round.
    #[must_use]
    pub fn raise_garbage(&mut self, lines: u32, rng: &mut Rng, rules: &GarbageRules) -> bool {
        let (mut hole, mut fits) = (rng.below(WIDTH as u32) as usize, true);
        for line in 0..lines {
            if line > 0 && rng.chance(rules.hole_change_percent) {
                hole = another_hole(hole, rng);
            }
            fits &= self.raise_line(hole);
        }
        fits
    }
}

/// Any column but that of `hole`.
pub fn another_hole(hole: usize, rng: &mut Rng) -> usize {
    (hole + 1 + rng.below(WIDTH as u32 - 1) as usize) % WIDTH
}

/// Rows of letters for people to read, and the planes for hashing.
impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            self.to_rows().serialize(serializer)
        } else {
            self.planes.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            Self::from_rows(&Vec::<String>::deserialize(deserializer)?).map_err(D::Error::custom)
        } else {
            Deserialize::deserialize(deserializer).map(|planes| Self { planes })
        }
    }
}

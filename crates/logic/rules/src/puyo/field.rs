use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{HEIGHT, Instructions, Mask, Pair, Piece, Plane, Position, WIDTH};
use crate::{GridError, Rng, grid::Grid, ruleset::PuyoRules};

const GRID: Grid = Grid { width: WIDTH, height: HEIGHT, letters: ".RGBYP#" };

/// The colour of a puyo. Rules with fewer than five colours use the first ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
}

impl Colour {
    /// Every colour; `colour as usize` is its place here.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];

    /// One of `RGBYP`.
    pub fn letter(self) -> char {
        GRID.letter(Cell::Colour(self).code())
    }

    /// The colour written as `letter`.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter)
    }
}

/// What one cell of a puyo field holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// A coloured puyo.
    Colour(Colour),
    /// A jammer, which goes only when a neighbour pops.
    Jammer,
}

impl Cell {
    /// 0 for empty, 1 to 5 for the colours and 6 for a jammer. The digest depends on these.
    #[inline]
    pub const fn code(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Colour(colour) => colour as u8 + 1,
            Self::Jammer => 6,
        }
    }

    const fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Empty,
            1..=5 => Self::Colour(Colour::ALL[code as usize - 1]),
            _ => Self::Jammer,
        }
    }
}

/// How far each puyo has just fallen, by the cell where it came to rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fall([[u8; HEIGHT]; WIDTH]);

impl Fall {
    /// The rows fallen by the puyo now at `(x, y)`.
    pub fn rows(&self, x: usize, y: usize) -> u32 {
        self.0.get(x).and_then(|column| column.get(y)).map_or(0, |&rows| rows.into())
    }

    /// The ticks until everything has fallen and settled; 0 if nothing moved.
    pub fn ticks(&self, rules: &PuyoRules) -> u32 {
        rules.free_fall(self.0.as_flattened().iter().copied().max().unwrap_or(0).into())
    }
}

/// A puyo field: one bit plane for each bit of a cell's [code](Cell::code).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    pub(super) planes: [Mask; 3],
}

impl Field {
    /// Reads rows of `.RGBYP#` from the top down, the last on the floor.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, GridError> {
        let mut field = Self::default();
        GRID.read(rows, |x, y, code| field.set(x, y, Cell::from_code(code)))?;
        Ok(field)
    }

    /// The rows as [`from_rows`](Self::from_rows) reads them, with no empty ones on top.
    pub fn to_rows(&self) -> Vec<String> {
        GRID.write(|x, y| self.get(x, y).code())
    }

    /// The cell at `(x, y)`; empty outside the field.
    pub fn get(&self, x: usize, y: usize) -> Cell {
        Cell::from_code((0..3).map(|bit| u8::from(self.planes[bit].contains(x, y)) << bit).sum())
    }

    /// Writes a cell. The row above the hidden one holds it until the next
    /// [`collapse`](Self::collapse); anything further out is ignored.
    #[inline]
    pub fn set(&mut self, x: usize, y: usize, cell: Cell) {
        if x >= WIDTH || y > HEIGHT {
            return;
        }
        let spot = Mask::cell(x, y);
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane = if cell.code() >> bit & 1 == 1 { *plane | spot } else { *plane & !spot };
        }
    }

    /// The field with `colour` in `cells`, which must be empty and inside it.
    #[inline(always)]
    #[must_use]
    #[doc(hidden)]
    pub fn with(self, cells: Mask, colour: Colour) -> Self {
        let plane = |bit: usize| {
            let has_bit = u128::from(Cell::Colour(colour).code() >> bit & 1).wrapping_neg();
            self.planes[bit] | Mask(cells.0 & has_bit)
        };
        Self { planes: [plane(0), plane(1), plane(2)] }
    }

    /// The cells that hold anything.
    #[inline]
    pub fn filled(&self) -> Mask {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// The cells that hold exactly `cell`.
    #[inline]
    pub fn cells_of(&self, cell: Cell) -> Mask {
        let plane =
            |bit: usize| if cell.code() >> bit & 1 == 1 { self.planes[bit] } else { !self.planes[bit] };
        plane(0) & plane(1) & plane(2)
    }

    /// Whether nothing at all is in the field.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.filled().is_empty()
    }

    /// The row above the highest puyo of column `x`.
    #[inline]
    pub fn height(&self, x: usize) -> usize {
        (u16::BITS - self.filled().column(x).leading_zeros()) as usize
    }

    /// Whether the next pair has no room, which loses the round.
    #[inline]
    pub fn blocks_spawn(&self) -> bool {
        self.has_lost(false)
    }

    /// Whether a moving puyo may be in this cell, which may lie one row above the hidden one.
    #[inline]
    pub(super) fn lets_pass(&self, (x, y): (i8, i8)) -> bool {
        let (x, y) = (x as usize, y as usize);
        x < WIDTH && y <= HEIGHT && !self.filled().contains(x, y)
    }

    /// Writes a pair where it is. Each half then falls in the next [`collapse`](Self::collapse).
    pub fn lock(&mut self, pair: Pair, position: Position) {
        Piece::from(pair).lock(position, self);
    }

    /// Empties `cells`, leaving what is above them in the air.
    #[inline]
    pub fn remove(&mut self, cells: Mask) {
        self.planes = self.planes.map(|plane| plane & !cells);
    }

    /// Lets everything fall. What comes to rest above the hidden row vanishes.
    pub fn collapse(&mut self) -> Fall {
        let (filled, mut fall) = (self.filled(), Fall::default());
        for (x, column) in fall.0.iter_mut().enumerate() {
            let mut above = filled.column(x);
            for (y, rows) in column.iter_mut().enumerate().take(above.count_ones() as usize) {
                *rows = above.trailing_zeros() as u8 - y as u8;
                above &= above - 1;
            }
        }
        Instructions::fastest().pack(self);
        fall
    }

    /// Whether a [`collapse`](Self::collapse) would change nothing.
    #[inline]
    pub(super) fn is_packed(&self) -> bool {
        let filled = self.filled();
        (filled & !(Mask::KEPT & (filled.up() | Mask::FLOOR))).is_empty()
    }

    /// Drops `count` jammers from above: whole rows, then the remainder in distinct random columns.
    pub fn drop_jammers(&mut self, count: u32, rng: &mut Rng) -> Fall {
        let (rows, remainder) = (count as usize / WIDTH, count as usize % WIDTH);
        let mut columns: [usize; WIDTH] = std::array::from_fn(|x| x);
        if remainder > 0 {
            rng.shuffle(&mut columns);
        }
        let mut fall = Fall::default();
        for (place, x) in columns.into_iter().enumerate() {
            let floor = self.height(x);
            for y in floor..HEIGHT.min(floor + rows + usize::from(place < remainder)) {
                self.set(x, y, Cell::Jammer);
                fall.0[x][y] = (HEIGHT - floor) as u8;
            }
        }
        fall
    }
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

use serde::{Deserialize, Serialize};

use super::{HEIGHT, Placement, WIDTH};

/// A set of rows, with the floor in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rows(pub u64);

impl Rows {
    /// Whether row `y` is in the set.
    pub const fn contains(self, y: usize) -> bool {
        y < HEIGHT && self.0 >> y & 1 == 1
    }

    /// How many rows there are.
    pub const fn count(self) -> u8 {
        self.0.count_ones() as u8
    }
}

/// Which cells of a mino field are filled: all that movement and search need to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stack {
    /// Each column, with the floor in the lowest bit.
    pub columns: [u64; WIDTH],
}

impl Stack {
    pub(super) const STORED: u64 = (1 << HEIGHT) - 1;

    /// Whether a piece cannot be at `(x, y)`. Walls, floor and ceiling count.
    #[inline]
    pub const fn is_blocked(&self, x: i8, y: i8) -> bool {
        x as usize >= WIDTH || y as usize >= HEIGHT || self.columns[x as usize] >> y & 1 == 1
    }

    /// Whether no cell is filled.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.columns == [0; WIDTH]
    }

    /// The row above the highest cell of column `x`.
    #[inline]
    pub const fn height(&self, x: usize) -> usize {
        (u64::BITS - self.columns[x].leading_zeros()) as usize
    }

    /// The row above the highest filled cell.
    #[inline]
    pub fn top(&self) -> u32 {
        u64::BITS - self.columns.iter().fold(0, |any, column| any | column).leading_zeros()
    }

    /// Fills the four cells of a placement that fits.
    #[inline]
    pub fn lock(&mut self, placement: Placement) {
        for (x, y) in placement.cells() {
            self.columns[x as usize] |= 1 << y;
        }
    }

    /// The rows with no gap.
    #[inline]
    pub fn full_rows(&self) -> Rows {
        Rows(self.columns.iter().fold(Self::STORED, |full, column| full & column))
    }

    /// Whether clearing the full rows would leave nothing, which is a perfect clear.
    pub fn clears_to_empty(&self) -> bool {
        let full = self.full_rows().0;
        full != 0 && self.columns == [full; WIDTH]
    }

    /// Takes `rows` out and lowers what is above them.
    #[inline]
    pub fn remove_rows(&mut self, Rows(mut rows): Rows) {
        while rows != 0 {
            let below = (1 << rows.ilog2()) - 1;
            self.columns = self.columns.map(|column| column & below | column >> 1 & !below);
            rows &= below;
        }
    }
}

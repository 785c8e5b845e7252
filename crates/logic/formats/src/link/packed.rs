//! The digits and the packed field that puyop and IPS share.

use chainfall_rules::puyo::{Cell, Colour, Field, HEIGHT, Pair, WIDTH};

use crate::{Fumen, ImportError};

const COMMON_DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A site's digits, which differ only in those for 62 and 63.
#[derive(Clone, Copy)]
pub(super) struct Digits(pub &'static str);

impl Digits {
    fn letters(self) -> impl Iterator<Item = char> {
        COMMON_DIGITS.chars().chain(self.0.chars())
    }

    pub(super) fn read(self, text: &str) -> Result<Vec<usize>, ImportError> {
        let value = |letter| self.letters().position(|digit| digit == letter);
        text.chars().map(|letter| value(letter).ok_or(ImportError::Character(letter))).collect()
    }

    /// Reads two digits for each move.
    pub(super) fn read_moves(self, text: &str) -> Result<Vec<[usize; 2]>, ImportError> {
        match self.read(text)?.as_chunks() {
            (moves, _) if moves.len() > Fumen::MAX_PAGES => Err(ImportError::TooManyPages),
            (moves, []) => Ok(moves.to_vec()),
            _ => Err(ImportError::CutShort),
        }
    }

    pub(super) fn write(self, values: impl Iterator<Item = usize>) -> String {
        values.filter_map(|value| self.letters().nth(value)).collect()
    }

    pub(super) fn read_field(self, text: &str) -> Result<Field, ImportError> {
        let codes = self.read(text)?.into_iter().flat_map(|digit| [digit / 8, digit % 8]);
        field_ending_in(&codes.map(cell).collect::<Result<Vec<_>, _>>()?)
    }

    pub(super) fn write_field(self, field: &Field) -> String {
        let code = |x, y| usize::from(field.get(x, y).code());
        let rows = (0..HEIGHT).rev();
        let digits = rows.flat_map(|y| (0..WIDTH).step_by(2).map(move |x| 8 * code(x, y) + code(x + 1, y)));
        self.write(digits.skip_while(|&digit| digit == 0))
    }
}

/// The cell with this code: 0 empty, 1 to 5 the colours, 6 a jammer.
pub(super) fn cell(code: usize) -> Result<Cell, ImportError> {
    let mut cells = Colour::ALL.map(Cell::Colour).into_iter().chain([Cell::Empty, Cell::Jammer]);
    cells.find(|cell| usize::from(cell.code()) == code).ok_or(ImportError::CellKind(code as u8))
}

/// The pair with these colours, counted from 0.
pub(super) fn pair(pivot: usize, child: usize) -> Option<Pair> {
    Some(Pair { pivot: *Colour::ALL.get(pivot)?, child: *Colour::ALL.get(child)? })
}

/// The field whose last cells, reading from the top left, are `cells`.
pub(super) fn field_ending_in(cells: &[Cell]) -> Result<Field, ImportError> {
    if cells.len() > WIDTH * HEIGHT {
        return Err(ImportError::FieldTooLarge);
    }
    let mut field = Field::default();
    for (index, &cell) in cells.iter().rev().enumerate() {
        field.set(WIDTH - 1 - index % WIDTH, index / WIDTH, cell);
    }
    Ok(field)
}

//! The cells of a page, and the numbers that stand for them.

use chainfall_rules::mino::{Cell, Facing, Field, Piece, Placement, WIDTH};

/// The difference that stands for a cell that is as on the page before.
pub(super) const UNCHANGED: usize = 8;

/// The flags of a page, which are stored above its piece.
pub(super) mod flag {
    pub const RISE: usize = 1;
    pub const MIRROR: usize = 2;
    pub const GUIDELINE_COLOURS: usize = 4;
    pub const COMMENT: usize = 8;
    pub const NO_LOCK: usize = 16;
}

pub(super) const KINDS: [Cell; 9] = [
    Cell::Empty,
    Cell::Piece(Piece::I),
    Cell::Piece(Piece::L),
    Cell::Piece(Piece::O),
    Cell::Piece(Piece::Z),
    Cell::Piece(Piece::T),
    Cell::Piece(Piece::J),
    Cell::Piece(Piece::S),
    Cell::Garbage,
];

pub(super) fn kind_of(cell: Cell) -> usize {
    KINDS.iter().position(|&kind| kind == cell).unwrap_or(0)
}

/// The field from the top left, then the row that waits below the floor.
pub(super) struct Sheet {
    rows: usize,
    pub field: Field,
    waiting_row: [Cell; WIDTH],
}

impl Sheet {
    pub(super) fn new(rows: usize) -> Self {
        Self { rows, field: Field::default(), waiting_row: Default::default() }
    }

    pub(super) const fn cells(&self) -> usize {
        (self.rows + 1) * WIDTH
    }

    /// What the lowest flag counts for, above every piece in every place.
    pub(super) const fn flag_unit(&self) -> usize {
        32 * self.cells()
    }

    pub(super) fn get(&self, index: usize) -> Cell {
        let x = index % WIDTH;
        self.row_of(index).map_or(self.waiting_row[x], |y| self.field.get(x, y))
    }

    pub(super) fn set(&mut self, index: usize, cell: Cell) {
        match self.row_of(index) {
            Some(y) => self.field.set(index % WIDTH, y, cell),
            None => self.waiting_row[index % WIDTH] = cell,
        }
    }

    /// Makes this the start of the next page: lock, clear, rise, mirror.
    pub(super) fn turn_page(&mut self, piece: Option<Placement>, flags: usize) {
        if let Some(piece) = piece {
            self.field.lock(piece);
        }
        self.field.remove_rows(self.field.stack().full_rows());
        if flags & flag::RISE != 0 {
            for index in 0..self.cells() {
                self.set(
                    index,
                    if index + WIDTH < self.cells() { self.get(index + WIDTH) } else { Cell::Empty },
                );
            }
        }
        if flags & flag::MIRROR != 0 {
            let before = self.field;
            for (x, y) in (0..WIDTH).flat_map(|x| (0..self.rows).map(move |y| (x, y))) {
                self.field.set(x, y, before.get(WIDTH - 1 - x, y));
            }
        }
    }

    fn row_of(&self, index: usize) -> Option<usize> {
        (self.rows - 1).checked_sub(index / WIDTH)
    }

    /// The piece whose centre, as fumen reckons it, is the cell `index`; `None` if it sticks out.
    pub(super) fn placement(&self, piece: Piece, turns: usize, index: usize) -> Option<Placement> {
        let facing = [Facing::South, Facing::East, Facing::North, Facing::West][turns];
        let (dx, dy) = match (piece, facing) {
            (Piece::O, _) | (Piece::S | Piece::Z, Facing::North) => (0, -1),
            (Piece::I | Piece::S, Facing::East) => (-1, 0),
            (Piece::I, Facing::South) => (0, 1),
            (Piece::Z, Facing::West) => (1, 0),
            _ => (0, 0),
        };
        let (x, y) = ((index % WIDTH) as i8 + dx, self.row_of(index)? as i8 + dy);
        let inside = |&(x, y): &(i8, i8)| (x as usize) < WIDTH && (y as usize) < self.rows;
        Some(Placement { piece, facing, x, y }).filter(|placement| placement.cells().iter().all(inside))
    }
}

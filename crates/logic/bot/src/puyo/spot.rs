//! The ways to put a piece down, 22 for a pair, as the search sees them.

use chainfall_rules::puyo::{
    Colour, Direction, Field, HEIGHT, Mask, MovingPair, Pair, Piece, Position, SPAWN, Shape, VISIBLE_HEIGHT,
    WIDTH,
};
use serde::{Deserialize, Serialize};

use super::dealt::Dealt;

/// Each cell that keeps a puyo, by column and row. Looking one up is quicker than shifting 128 bits.
static CELLS: [[Mask; u16::BITS as usize + 2]; WIDTH] = {
    let (mut cells, mut place) = ([[Mask::EMPTY; _]; WIDTH], 0);
    while place < WIDTH * HEIGHT {
        cells[place % WIDTH][place / WIDTH] = Mask::cell(place % WIDTH, place / WIDTH);
        place += 1;
    }
    cells
};

/// The height of each column.
pub(super) type Heights = [usize; WIDTH];

#[inline]
pub(super) fn heights(field: &Field) -> Heights {
    std::array::from_fn(|x| field.height(x))
}

/// The columns that a piece falls into, whatever row it is dropped from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Spot {
    x: u8,
    direction: Direction,
    /// What a big puyo is turned to.
    colour: Option<Colour>,
}

impl Spot {
    pub(super) const fn of(position: Position) -> Self {
        Self { x: position.x as u8, direction: position.direction, colour: None }
    }

    /// Where `moving` would fall.
    pub(super) fn under(moving: &MovingPair) -> Self {
        Self {
            colour: (moving.shape == Shape::Big).then_some(moving.pair.pivot),
            ..Self::of(moving.position)
        }
    }

    pub(super) const fn in_colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Over it, on the row where pieces appear.
    pub(super) const fn position(self) -> Position {
        Position { x: self.x as i8, direction: self.direction, ..Position::SPAWN }
    }

    /// `piece` in the colours that it has here.
    pub(super) fn turn(self, piece: Piece) -> Piece {
        self.colour.map_or(piece, |colour| Piece::new(piece.shape, Pair { pivot: colour, child: colour }))
    }

    /// Every distinct spot within reach, judged by heights alone. [`super::hands`] is exact but slow.
    #[inline(always)]
    pub(super) fn each(heights: &Heights, pair: Pair, mut visit: impl FnMut(Self)) {
        let ((left, right), is_mixed) = (open_columns(heights), pair.pivot != pair.child);
        let at = |x: usize, direction| Self { x: x as u8, direction, colour: None };
        for (x, &height) in heights.iter().enumerate().take(right + 1).skip(left) {
            visit(at(x, Direction::Up));
            // No turn lifts the pivot above the hidden row, so it cannot go on top there.
            if is_mixed && height < VISIBLE_HEIGHT {
                visit(at(x, Direction::Down));
            }
            if x < right {
                visit(at(x, Direction::Right));
                if is_mixed {
                    visit(at(x + 1, Direction::Left));
                }
            }
        }
    }

    pub(super) fn all(heights: &Heights, piece: impl Dealt, colours: u32) -> Vec<Self> {
        let mut spots = Vec::new();
        piece.each_spot(heights, colours, |spot| spots.push(spot));
        spots
    }

    /// The pivot's column and the child's.
    #[inline]
    pub(super) fn columns(self) -> [usize; 2] {
        let towards = |direction| usize::from(self.direction == direction);
        let x = usize::from(self.x);
        [x, x + towards(Direction::Right) - towards(Direction::Left)]
    }

    /// The rows that one half falls alone after the lock.
    #[inline]
    pub(super) fn split(self, heights: &Heights) -> u32 {
        let [pivot, child] = self.columns();
        heights[pivot].abs_diff(heights[child]) as u32
    }

    /// The cells in which the pivot and the child come to rest. One that vanishes has none.
    #[inline(always)]
    pub(super) fn cells(self, heights: &Heights) -> [Mask; 2] {
        let cell = |x: usize, on_top_when| CELLS[x][heights[x] + usize::from(self.direction == on_top_when)];
        let [pivot, child] = self.columns();
        [cell(pivot, Direction::Down), cell(child, Direction::Up)]
    }

    /// The field once both halves have come to rest, before anything pops.
    #[inline(always)]
    pub(super) fn place(self, pair: Pair, field: Field, heights: &Heights) -> Field {
        let [pivot, child] = self.cells(heights);
        field.with(pivot, pair.pivot).with(child, pair.child)
    }
}

/// The leftmost and rightmost columns that a pair can get to. It crosses a column that fills the
/// visible rows only by climbing from one that is nearly as high.
#[inline]
pub(super) fn open_columns(heights: &Heights) -> (usize, usize) {
    let furthest = |step: isize| {
        let mut x = SPAWN.0;
        while let Some(&next) = heights.get(x.wrapping_add_signed(step))
            && (next < VISIBLE_HEIGHT || next == VISIBLE_HEIGHT && heights[x] >= VISIBLE_HEIGHT - 1)
        {
            x = x.wrapping_add_signed(step);
        }
        x
    };
    (furthest(-1), furthest(1))
}

//! A pair's two colours in one of the shapes that a drop set deals.

use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Direction, Field, HEIGHT, Pair, Position, WIDTH};
use crate::Turn;

/// How a piece's puyos lie as it appears, top row first. `a` is its pivot's colour and `b` its child's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Shape {
    /// `b` over `a`.
    #[default]
    Pair,
    /// `a.` over `ab`. It turns about its corner.
    UprightThree,
    /// `b.` over `aa`. It turns about its corner.
    LevelThree,
    /// `ab` over `ab`. It stays in its square while the colours go round.
    Four,
    /// `aa` over `aa`. A turn changes its colour.
    Big,
}

impl Shape {
    /// Every shape; `shape as usize` is its place here. The digest depends on this order.
    pub const ALL: &[Self] = &[Self::Pair, Self::UprightThree, Self::LevelThree, Self::Four, Self::Big];

    /// How many puyos it has.
    pub const fn size(self) -> usize {
        match self {
            Self::Pair => 2,
            Self::UprightThree | Self::LevelThree => 3,
            Self::Four | Self::Big => 4,
        }
    }

    /// Whether it fills a square, whose lower left cell is then its [`Position`].
    pub const fn is_square(self) -> bool {
        self.size() == 4
    }
}

/// Two to four puyos that fall together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    /// How they lie.
    pub shape: Shape,
    /// Their colours.
    pub pair: Pair,
}

impl From<Pair> for Piece {
    fn from(pair: Pair) -> Self {
        Self::new(Shape::Pair, pair)
    }
}

/// A square's cells, clockwise from the lower left.
const SQUARE: [(i8, i8); 4] = [(0, 0), (0, 1), (1, 1), (1, 0)];

impl Piece {
    /// These colours in this shape.
    pub const fn new(shape: Shape, pair: Pair) -> Self {
        Self { shape, pair }
    }

    /// Each puyo's cell and colour, the pivot first.
    #[inline]
    pub fn puyos(self, at: Position) -> impl Iterator<Item = ((i8, i8), Colour)> + Clone {
        let Pair { pivot: a, child: b } = self.pair;
        let steps = if self.shape.is_square() {
            std::array::from_fn(|place| SQUARE[(place + at.direction as usize) % SQUARE.len()])
        } else {
            [(0, 0), at.direction.offset(), at.direction.turned(Turn::Clockwise).offset(), (0, 0)]
        };
        let colours = match self.shape {
            Shape::Pair | Shape::LevelThree => [a, b, a, a],
            Shape::UprightThree | Shape::Four => [a, a, b, b],
            Shape::Big => [a; 4],
        };
        steps.map(|(dx, dy)| (at.x + dx, at.y + dy)).into_iter().zip(colours).take(self.shape.size())
    }

    /// Whether all its cells are free. A moving piece may pass one row above the hidden one.
    #[inline]
    pub fn fits(self, at: Position, field: &Field) -> bool {
        match self.shape {
            Shape::Pair => at.fits(field),
            _ => self.puyos(at).all(|(cell, _)| field.lets_pass(cell)),
        }
    }

    /// The position after falling until any of its puyos rests.
    pub fn dropped(self, mut at: Position, field: &Field) -> Position {
        while self.fits(Position { y: at.y - 1, ..at }, field) {
            at.y -= 1;
        }
        at
    }

    /// Writes it where it is. Each puyo then falls in the next [`collapse`](Field::collapse).
    pub fn lock(self, at: Position, field: &mut Field) {
        for ((x, y), colour) in self.puyos(at) {
            field.set(x as usize, y as usize, Cell::Colour(colour));
        }
    }

    /// Where its puyos come to rest on top of the field, less any that vanish.
    #[inline]
    pub fn landing(self, at: Position, field: &Field) -> impl Iterator<Item = ((usize, usize), Colour)> {
        let puyos = self.puyos(at);
        puyos.clone().filter_map(move |((x, y), colour)| {
            let on_another = puyos.clone().any(|(cell, _)| cell == (x, y - 1));
            let x = Some(x as usize).filter(|&x| x < WIDTH)?;
            let y = field.filled().column(x).count_ones() as usize + usize::from(on_another);
            (y < HEIGHT).then_some(((x, y), colour))
        })
    }

    /// The field once it has [landed](Self::landing), before anything pops.
    #[inline]
    pub fn landed(self, at: Position, field: &Field) -> Field {
        let mut landed = *field;
        self.landing(at, field).for_each(|((x, y), colour)| landed.set(x, y, Cell::Colour(colour)));
        landed
    }

    /// Each way in which a piece that is not a pair covers the columns `left` and `left + 1`, on the row
    /// where pieces appear.
    #[inline]
    pub fn ways_over(self, left: usize) -> impl Iterator<Item = Position> {
        let ways = if self.shape == Shape::Big { 1 } else { Direction::ALL.len() };
        Direction::ALL.into_iter().take(ways).map(move |direction| {
            let reaches_left =
                !self.shape.is_square() && matches!(direction, Direction::Down | Direction::Left);
            Position { x: left as i8 + i8::from(reaches_left), direction, ..Position::SPAWN }
        })
    }
}

//! A pair and where it is.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Colour, Field, HEIGHT, SPAWN};
use crate::{Deal, Rng, Rules, Turn, text::excerpt};

/// Two puyos that fall together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pair {
    /// The one that stays put in a turn.
    pub pivot: Colour,
    /// The one that circles it.
    pub child: Colour,
}

/// Two letters, the pivot's first.
impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.pivot.letter(), self.child.letter())
    }
}

impl FromStr for Pair {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut colours = text.chars().map(Colour::from_letter);
        match (colours.next(), colours.next(), colours.next()) {
            (Some(Some(pivot)), Some(Some(child)), None) => Ok(Self { pivot, child }),
            _ => Err(format!("`{}` is not a pair; write two letters of RGBYP", excerpt(text))),
        }
    }
}

impl Deal for Pair {
    const PURPOSE: &'static str = "pairs";

    fn deal(rng: &mut Rng, rules: &Rules, opening: bool) -> Vec<Self> {
        let rules = &rules.puyo;
        let colours = Colour::ALL.into_iter().take(rules.colours as usize);
        let mut pool: Vec<_> =
            colours.flat_map(|colour| std::iter::repeat_n(colour, 2 * rules.pool_pairs as usize)).collect();
        loop {
            rng.shuffle(&mut pool);
            let first = &pool[..pool.len().min(2 * rules.opening_pairs as usize)];
            let colours = Colour::ALL.iter().filter(|colour| first.contains(colour)).count();
            if !opening || colours <= rules.opening_colours as usize {
                return pool.as_chunks().0.iter().map(|&[pivot, child]| Self { pivot, child }).collect();
            }
        }
    }
}

/// The side of the pivot that the child is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from up; `direction as usize` is its place here.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The step from the pivot to the child.
    pub const fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    /// The direction after a turn.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn.quarters()) % 4]
    }
}

/// Where a pair is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// The pivot's column.
    pub x: i8,
    /// The pivot's row.
    pub y: i8,
    /// Where the child is.
    pub direction: Direction,
}

impl Position {
    /// Where every pair appears.
    pub const SPAWN: Self = Self { x: SPAWN.0 as i8, y: SPAWN.1 as i8, direction: Direction::Up };

    /// The pivot's cell, then the child's.
    pub const fn cells(self) -> [(i8, i8); 2] {
        let (dx, dy) = self.direction.offset();
        [(self.x, self.y), (self.x + dx, self.y + dy)]
    }

    /// Whether both cells are free. A moving pair may pass one row above the hidden one.
    #[inline]
    pub fn fits(self, field: &Field) -> bool {
        self.cells().into_iter().all(|cell| field.lets_pass(cell))
    }

    /// The position after a step, if it fits there.
    pub fn moved(self, dx: i8, dy: i8, field: &Field) -> Option<Self> {
        Some(Self { x: self.x + dx, y: self.y + dy, ..self }).filter(|moved| moved.fits(field))
    }

    /// The position after falling until either half rests.
    #[must_use]
    pub fn dropped(mut self, field: &Field) -> Self {
        while let Some(lower) = self.moved(0, -1, field) {
            self = lower;
        }
        self
    }

    /// Where the pivot and the child come to rest if dropped from here; `None` for one that vanishes.
    pub fn landing_cells(self, field: &Field) -> [Option<(usize, usize)>; 2] {
        let (filled, cells) = (field.filled(), self.dropped(field).cells());
        cells.map(|(x, y)| {
            let partner_below = cells.contains(&(x, y - 1));
            let below = (filled.column(x as usize) & ((1 << y) - 1)).count_ones() as usize;
            Some((x as usize, below + usize::from(partner_below))).filter(|&(_, y)| y < HEIGHT)
        })
    }
}

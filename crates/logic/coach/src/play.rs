//! Whole placements, played at once through the rules.

use chainfall_bot::puyo::reachable;
use chainfall_rules::{
    Rules,
    mino::{self, Landing, Spin, hold},
    puyo::{self, Direction, Pop, Position},
};
use serde::{Deserialize, Serialize};

use crate::{Cell, Layout, MinoLayout, Tile, pops::Pops};

/// Where the piece in play ends up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    /// The pair is dropped from here.
    Puyo(Position),
    /// The piece locks here. If it is not the piece in play, hold is used first.
    Mino(Landing),
}

/// What a placement set off.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// The links of its chain, or its lines.
    pub cleared: u32,
    /// The spin.
    pub spin: Spin,
    pub(crate) pops: Pops,
}

/// By the public fields, so that a played outcome equals one from [`Outcome::new`].
impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        (self.cleared, self.spin) == (other.cleared, other.spin)
    }
}

impl Eq for Outcome {}

impl Outcome {
    /// A placement that made this many links or lines.
    pub const fn new(cleared: u32, spin: Spin) -> Self {
        Self { cleared, spin, pops: Pops::NONE }
    }

    /// Adds a link of a chain, from a `field` that still holds what pops. Goals that count need this.
    pub fn add_link(&mut self, field: &puyo::Field, pop: &Pop) {
        self.cleared += 1;
        self.pops.add(field, pop);
    }
}

impl Layout {
    /// Makes a move and lets the board come to rest. With no piece for the move, nothing happens.
    pub fn play(&mut self, step: Move, rules: &Rules) -> Outcome {
        match (self, step) {
            (Self::Puyo(layout), Move::Puyo(position)) if !layout.queue.is_empty() => {
                let (field, mut outcome) = (&mut layout.field, Outcome::default());
                field.lock(layout.queue.remove(0), position.dropped(field));
                field.collapse();
                while let Some(pop) = field.find_pop(&rules.puyo) {
                    outcome.add_link(field, &pop);
                    field.remove(pop.cells());
                    field.collapse();
                }
                outcome
            }
            (Self::Mino(layout), Move::Mino(Landing { placement, spin, .. })) if !layout.queue.is_empty() => {
                let used_hold = layout.queue[0] != placement.piece;
                let (held, taken) = hold::after_placing(used_hold, layout.held, &layout.queue);
                layout.held = held;
                layout.queue.drain(..taken.min(layout.queue.len()));
                layout.hold_used = false;
                layout.field.lock(placement);
                let rows = layout.field.stack().full_rows();
                layout.field.remove_rows(rows);
                Outcome::new(rows.count().into(), spin)
            }
            _ => Outcome::default(),
        }
    }

    /// The cells that a move fills before anything clears. A puyo that would vanish has none.
    pub fn tiles_of(&self, step: Move) -> Vec<Tile> {
        match (self, step) {
            (Self::Puyo(layout), Move::Puyo(position)) => {
                let colours = layout.queue.first().into_iter().flat_map(|pair| [pair.pivot, pair.child]);
                let halves = position.landing_cells(&layout.field).into_iter().zip(colours);
                let tile = |(x, y), colour| Tile { x, y, cell: Cell::Puyo(puyo::Cell::Colour(colour)) };
                halves.filter_map(|(place, colour)| Some(tile(place?, colour))).collect()
            }
            (Self::Mino(_), Move::Mino(Landing { placement, .. })) => {
                let cell = Cell::Mino(mino::Cell::Piece(placement.piece));
                placement.cells().map(|(x, y)| Tile { x: x as usize, y: y as usize, cell }).into()
            }
            _ => Vec::new(),
        }
    }

    /// Whether two moves fill the same cells with the same colours.
    pub(crate) fn look_alike(&self, one: Move, other: Move) -> bool {
        let (one, other) = (self.tiles_of(one), self.tiles_of(other));
        one.len() == other.len() && one.iter().all(|tile| other.contains(tile))
    }

    /// Whether a move needs a press of hold first.
    pub fn needs_hold(&self, step: Move) -> bool {
        matches!((self, step), (Self::Mino(layout), Move::Mino(landing))
            if layout.queue.first() != Some(&landing.placement.piece))
    }

    /// Every move worth trying, in the same order on every machine. Puyo moves are cheap to list and
    /// dear to prove, so they still have to pass [`is_reachable`](Self::is_reachable).
    pub(crate) fn candidates(&self, after_clear: bool, rules: &Rules) -> Vec<Move> {
        match self {
            _ if self.pieces() == 0 => Vec::new(),
            Self::Puyo(layout) if layout.field.blocks_spawn() => Vec::new(),
            Self::Puyo(_) => {
                let from_above = |x, direction| Position { x, y: puyo::HEIGHT as i8, direction };
                let all = Direction::ALL
                    .into_iter()
                    .flat_map(|direction| (0..puyo::WIDTH as i8).map(move |x| from_above(x, direction)));
                let inside = |at: &Position| at.cells().iter().all(|&(x, _)| (x as usize) < puyo::WIDTH);
                all.filter(inside).map(Move::Puyo).collect()
            }
            Self::Mino(layout) => layout.landings(after_clear, rules).into_iter().map(Move::Mino).collect(),
        }
    }

    pub(crate) fn is_reachable(&self, step: Move, rules: &Rules) -> bool {
        let (Self::Puyo(layout), Move::Puyo(wanted)) = (self, step) else {
            return true;
        };
        let mut positions =
            layout.queue.iter().take(1).flat_map(|&pair| reachable(&layout.field, pair, rules));
        positions.any(|at| (at.x, at.direction) == (wanted.x, wanted.direction))
    }
}

impl MinoLayout {
    fn landings(&self, after_clear: bool, rules: &Rules) -> Vec<Landing> {
        let current = self.queue.first().copied();
        let swapped =
            hold::alternative(self.held, &self.queue).filter(|_| rules.mino.hold && !self.hold_used);
        let mut landings = Vec::new();
        for piece in current.into_iter().chain(swapped) {
            let first = landings.len();
            self.field.stack().landings_by(piece, rules.mino.movement(after_clear), &mut landings);
            landings[first..].sort_unstable();
        }
        landings.retain(|landing| !rules.mino.loses_by_locking(landing.placement));
        landings
    }
}

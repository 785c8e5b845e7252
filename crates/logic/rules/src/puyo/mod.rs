//! Puyo style: falling pairs and colour chains.

mod chain;
mod drop_set;
mod field;
mod instructions;
mod joins;
mod mask;
mod moving;
mod pair;
mod piece;
mod plane;
mod score;
mod simulator;
#[cfg(test)]
mod tests;
mod vector;

pub use chain::{Chain, Pop};
pub use drop_set::{DropSet, losing_cells};
pub use field::{Cell, Colour, Fall, Field};
#[doc(hidden)]
pub use instructions::Instructions;
#[doc(hidden)]
pub use joins::Joins;
pub use mask::Mask;
pub use moving::MovingPair;
pub use pair::{Direction, Pair, Position};
pub use piece::{Piece, Shape};
#[doc(hidden)]
pub use plane::{Columns, Plane};
pub use score::{LinkScore, drop_points};

/// Columns of the field.
pub const WIDTH: usize = 6;
/// Rows that are shown, and in which puyos connect and pop.
pub const VISIBLE_HEIGHT: usize = 12;
/// Rows that keep what rests in them, the hidden one included.
pub const HEIGHT: usize = 13;
/// Where the pivot appears. A board loses if this cell is filled when a pair is due.
pub const SPAWN: (usize, usize) = (2, 11);

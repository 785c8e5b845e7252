//! Mino style: tetrominoes and line clears.

mod field;
pub mod finesse;
pub mod hold;
mod kicks;
mod movement;
mod moving;
mod piece;
mod placement;
mod reach;
mod score;
mod stack;

pub use field::{Cell, Field, another_hole};
pub use movement::Movement;
pub use moving::MovingPiece;
pub use piece::{Facing, Piece};
pub use placement::{Placement, Spin};
pub use reach::Landing;
pub use score::{Clear, ClearScore, Streak, drop_points};
pub use stack::{Rows, Stack};

/// Columns of the field.
pub const WIDTH: usize = 10;
/// Rows that are shown.
pub const VISIBLE_HEIGHT: usize = 20;
/// Rows that are stored.
pub const HEIGHT: usize = 40;

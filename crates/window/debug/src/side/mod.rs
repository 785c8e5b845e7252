//! The column at the right: what each board's state is.

mod column;
mod figures;
mod plots;
mod tree;

pub(crate) use column::{draw, draw_state};

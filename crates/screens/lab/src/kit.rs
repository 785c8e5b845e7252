//! What the Journey borrows, so that a drill looks and reads the same there.

pub use crate::{
    panels::draw_move,
    practice::show_every_piece,
    words::{drill_about, drill_name, goal},
};

//! What the lab shows on its board and beside it.

mod bar;
mod fit;
mod form;
mod frame;
mod label;
mod marks;
mod note;
mod notes;
mod press;
pub(crate) mod thumbnail;
mod tools;

pub use marks::draw_move;

pub(crate) use frame::plugin;

//! The value of a field: its shape, and the best chain that up to three more puyos would set off.

mod batch;
mod chains;
mod keys;
mod lane;
mod shape;
#[cfg(test)]
mod tests;

pub(super) use batch::Valuer;

//! The value of a field: its shape, and the best chain that up to three more puyos would set off.
//!
//! Everything that takes a `Simd` is `#[inline(always)]` and does no vector work in a closure, since only
//! what is inlined into the dispatch is compiled for that set's instructions.

#[macro_use]
mod lane;

mod batch;
mod chains;
mod firing;
mod gravity;
mod keys;
mod pile;
mod shape;
#[cfg(test)]
mod tests;
mod trials;

pub(super) use batch::Valuer;

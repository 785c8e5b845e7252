//! The sound effects: which there are, and how each is made.

mod effect;
mod recipes;

pub use effect::Effect;

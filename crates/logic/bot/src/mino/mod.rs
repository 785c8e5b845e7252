//! The mino CPU.
//!
//! A beam search runs through the pieces that are shown, and a small network values the fields that
//! it ends on. [`MinoBot`] plays a board with it, [`advise`] ranks placements for a person, and
//! [`Pilot`] turns any chosen landing into buttons.

mod advice;
mod bot;
mod features;
mod foresight;
mod judge;
mod lock;
mod network;
mod node;
mod pace;
mod pilot;
mod plan;
mod position;
mod rival;
mod route;
mod runway;
mod search;
mod shape;
mod sieve;
mod skill;
mod slots;
mod sparring;
mod sweep;
mod tactics;
mod taste;
mod tempo;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod training;
mod upcoming;
mod vote;
mod well;

pub use advice::{Advice, Budget, Step, advise, suggest};
pub use bot::MinoBot;
pub use pilot::Pilot;
pub use position::Position;

//! Another program as the player of a mino board.

mod bot;
mod command;
mod fault;
mod link;
mod process;
mod usage;

pub use bot::OutsideBot;

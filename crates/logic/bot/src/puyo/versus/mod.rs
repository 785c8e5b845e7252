//! Reading the trays and the other board.

mod duel;
mod forecast;
mod pace;
mod resistance;
mod vigilance;

pub(super) use duel::Lookout;

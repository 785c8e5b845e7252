//! Reading the trays and the other board.

mod duel;
mod forecast;
mod resistance;

pub(super) use duel::read_duel;

//! From what a player asks for to the set-up of a round, by way of the modes and mods on offer.

pub(crate) mod catalog;
pub(crate) mod entries;
pub(crate) mod error;
pub(crate) mod request;
pub(crate) mod saved;
pub(crate) mod settled;
mod switches;

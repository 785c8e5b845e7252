//! The tunes, their notation, and the band that plays them.

mod band;
mod notation;
mod tunes;

pub(crate) use tunes::Tune;

//! The tunes, their notation, and the band that plays them.

mod band;
mod notation;
mod tension;
mod tune;
mod tunes;
mod venues;

pub(crate) use tune::Tune;

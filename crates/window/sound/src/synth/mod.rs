//! A small offline synthesiser: tones are layered on a track, which becomes a clip.

mod filter;
pub(crate) mod instruments;
mod room;
mod tone;
mod track;

pub(crate) use tone::{Tone, Wave};
pub(crate) use track::Track;

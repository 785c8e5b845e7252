//! The lobby.

mod card;
mod rules;
mod screen;
mod seat;
mod terms;
mod whereabouts;

pub(crate) use screen::{CALLING, SCREEN, plugin};
pub(crate) use seat::ready_item;
pub(crate) use whereabouts::Whereabouts;

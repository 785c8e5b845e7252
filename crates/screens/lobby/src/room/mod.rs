//! The lobby.

mod card;
mod rules;
mod screen;
mod seat;
mod terms;
mod whereabouts;

pub(crate) use screen::plugin;
pub(crate) use seat::ready_item;
use whereabouts::Whereabouts;

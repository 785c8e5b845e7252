//! The lobby.

mod card;
mod party;
mod rules;
mod screen;
mod seat;
mod terms;
mod whereabouts;

pub(crate) use party::go_on_item;
pub(crate) use screen::plugin;
pub(crate) use seat::ready_item;
use whereabouts::Whereabouts;

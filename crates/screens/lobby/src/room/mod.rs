//! The lobby.

mod card;
mod guests;
mod invitation;
mod party;
mod rules;
mod screen;
mod seat;
mod talk;
mod terms;

pub(crate) use invitation::Whereabouts;
pub(crate) use party::go_on_item;
pub(crate) use screen::plugin;
pub(crate) use seat::ready_item;
pub(crate) use talk::say_item;

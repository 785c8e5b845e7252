//! The lab's menus.

mod drills;
mod files;
mod home;
mod menu;
mod setup;

pub(crate) use home::plugin;

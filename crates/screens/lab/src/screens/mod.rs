//! The lab's menus.

mod drills;
mod files;
mod forms;
mod home;
mod keys;
mod menu;
mod setup;

pub(crate) use home::plugin;

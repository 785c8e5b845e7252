//! What the lab shows on its board and beside it.

mod frame;
mod label;
mod marks;
mod note;
mod notes;
pub(crate) mod thumbnail;
mod tools;

pub(crate) use frame::plugin;

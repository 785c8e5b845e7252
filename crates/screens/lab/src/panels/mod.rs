//! What the lab shows on its board and beside it.

mod frame;
mod marks;
mod note;
mod notes;
pub(crate) mod thumbnail;
mod tools;

pub(crate) use frame::plugin;
#[cfg(test)]
pub(crate) use marks::present_preview;

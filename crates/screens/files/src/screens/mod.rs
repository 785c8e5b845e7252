//! The Files page, and the screens that it leads to.

mod open;
mod packs;
mod page;
mod settings;

pub use open::open_item;
pub(crate) use page::plugin;
pub(crate) use settings::WaitingSettings;

//! What a window asks of the machine: the clipboard and text entry.

mod clipboard;
mod desktop;
mod input_method;
mod typing;

pub use clipboard::{Paste, Pasteboard};
pub use desktop::can_drop_files;
pub(crate) use input_method::plugin;
pub use typing::Pasted;
pub(crate) use typing::Typing;

//! What a window asks of the machine: the clipboard and text entry.

mod clipboard;
mod input_method;
mod typing;

pub use clipboard::{Paste, Pasteboard};
pub(crate) use input_method::plugin;
pub(crate) use typing::Typing;

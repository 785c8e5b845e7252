//! From the keyboard, gamepads and the mouse to what they mean in a menu.

mod buttons;
mod flurry;
mod gesture;
mod pointer;
mod read;

pub(crate) use flurry::Flurry;
pub(crate) use gesture::{Device, Gesture, Gestures};
pub use gesture::{MenuInput, MenuLock};
pub(crate) use pointer::Target;
pub(crate) use read::{plugin, systems};

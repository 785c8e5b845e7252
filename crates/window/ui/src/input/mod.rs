//! From the keyboard, gamepads and the mouse to what they mean in a menu.

mod buttons;
mod gesture;
mod pointer;

pub(crate) use gesture::{Device, Gesture, Gestures, plugin, systems};
pub use gesture::{MenuInput, MenuLock};
pub(crate) use pointer::Target;

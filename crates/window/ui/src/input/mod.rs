//! From the keyboard, gamepads, the mouse and fingers to what they mean in a menu.

mod buttons;
mod flurry;
mod gesture;
mod pointer;
mod read;
mod target;
mod touching;

pub(crate) use flurry::Flurry;
pub(crate) use gesture::{Device, Gesture, Gestures};
pub use gesture::{MenuInput, MenuLock};
pub use pointer::Pointer;
pub(crate) use read::{plugin, systems};
pub(crate) use target::Target;
pub use touching::Touching;

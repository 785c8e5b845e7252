//! From the keyboard, gamepads, the mouse and fingers to what they mean in a menu.

mod areas;
mod buttons;
mod finger;
mod flurry;
mod gesture;
mod mouse;
mod pointer;
mod read;
mod swipe;
mod target;
mod touching;

pub use areas::NodeAreas;
pub(crate) use finger::Finger;
pub(crate) use flurry::Flurry;
pub(crate) use gesture::{Device, Gesture, Gestures};
pub use gesture::{GuestInput, MenuInput, MenuLock};
pub use pointer::Pointer;
pub(crate) use read::{plugin, systems};
pub(crate) use swipe::{Pane, Swipe};
pub use target::Target;
pub use touching::Touching;
pub(crate) use touching::follow_devices;

//! Which screen is shown. [`Go`] is how a screen asks for another, and `flow` follows the game.

mod flow;
mod go;
mod id;
mod stack;

pub use flow::Encore;
pub(crate) use flow::{open_title_when_idle, plugin};
pub use go::Go;
pub use id::{IntoScreenId, Screen, ScreenId};
pub(crate) use stack::despawn_with_screens;
pub use stack::{DespawnWithScreen, Screens, on_screen};

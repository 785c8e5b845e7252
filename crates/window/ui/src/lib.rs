//! Screens, widgets, the font and translations.
//!
//! A screen is a system that returns a [`Menu`]. It runs every frame while that screen is on top of
//! the [`Screens`] stack, so it only describes what is true now; drawing, scaling, focus, scrolling,
//! and the keyboard, gamepad, mouse and fingers are handled here. Wherever a [`Phrase`] is wanted, a string
//! is the key of a Fluent message.
//!
//! ```
//! use bevy::prelude::*;
//! use chainfall_ui::{act, prelude::*};
//!
//! #[derive(Resource, Default)]
//! struct Confetti(bool);
//!
//! fn plugin(app: &mut App) {
//!     app.init_resource::<Confetti>()
//!         .add_translation("en", "party = Party\nparty-confetti = Confetti")
//!         .add_translation("ja", "party = パーティー\nparty-confetti = 紙ふぶき")
//!         .add_screen("party", describe_party)
//!         .add_entry(Place::Settings, 60, Item::link("party", "party"));
//! }
//!
//! fn describe_party(confetti: Res<Confetti>) -> Menu {
//!     let set = act::edit(|confetti: &mut Confetti, on| confetti.0 = on);
//!     Menu::new("party").item(Item::toggle("party-confetti", confetti.0, set))
//! }
//! # App::new().add_plugins(plugin);
//! ```

pub mod act;
mod draw;
mod font;
mod input;
mod locale;
mod menu;
pub mod names;
pub mod number;
mod place;
mod platform;
mod plugin;
mod registry;
mod room;
mod scale;
mod screens;
mod sets;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod time;
mod toast;

pub use font::FONT;
#[doc(hidden)]
pub use input::Target;
pub use input::{GuestInput, MenuInput, MenuLock, NodeAreas, Pointer, Touching};
pub use locale::{Argument, Language, Locale, Phrase};
pub use menu::{Card, Item, Menu, MenuSound, OpenMenu, Picture};
pub use place::Place;
pub use platform::{Paste, Pasteboard, Pasted, can_drop_files};
pub use plugin::UiPlugin;
pub use registry::{ScreenAppExt, UiAppExt};
pub use room::MenuRoom;
pub use scale::{MenuInset, Orientation};
pub use screens::{DespawnWithScreen, Encore, Go, IntoScreenId, Screen, ScreenId, Screens, on_screen};
pub use sets::MenuSystems;
pub use toast::Toast;

/// What a screen usually needs.
pub mod prelude {
    pub use crate::{
        DespawnWithScreen, Item, Locale, Menu, MenuInput, MenuLock, MenuSound, MenuSystems, Phrase, Picture,
        Place, ScreenAppExt as _, Screens, Toast, UiAppExt, on_screen, theme,
    };
}

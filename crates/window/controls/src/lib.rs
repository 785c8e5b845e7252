//! Keyboards, gamepads and touch: their bindings, each player's handling, and the screens that change both.
//!
//! Every press and release is queued in order for the [person](chainfall_driver::People) whose it is,
//! before the frame's ticks run. Keys are bound by position, so they stay put on any layout.

mod bindings;
mod caps;
mod capture;
mod claims;
mod control;
mod devices;
mod handling;
mod hints;
mod names;
mod route;
mod screens;
#[cfg(test)]
mod tests;
mod touch;

use bevy::prelude::*;
pub use capture::Capture;
use chainfall_store::StoreAppExt;
use chainfall_ui::UiAppExt;
pub use claims::{Equipment, PadClaims};
pub use control::{Control, ControlMessage, LabShortcuts, Shortcut};
pub use handling::TryHandling;
pub use hints::{KeyHint, KeyHints};
pub use touch::{TouchButton, TouchButtons, TouchControls, TouchSurface};

/// Plays the boards from keyboards, gamepads and touch, and adds their pages to the settings.
pub struct ControlsPlugin;

impl Plugin for ControlsPlugin {
    fn build(&self, app: &mut App) {
        app.add_translation("en", include_str!("../../../../assets/locales/en/controls.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/controls.ftl"))
            .add_settings::<bindings::Bindings>("controls")
            .add_settings::<handling::HandlingSettings>("handling")
            .add_settings::<caps::KeyCaps>("keyboard")
            .add_settings::<touch::TouchSettings>("touch")
            .add_plugins((bindings::plugin, touch::plugin, touch::offer_plugin))
            .add_plugins((devices::plugin, route::plugin, handling::plugin, hints::plugin, screens::plugin));
    }
}

//! Fingers as one more source of the first person's buttons: by gestures, or by buttons on screen.

mod buttons;
mod fingers;
mod offer;
mod settings;
mod stroke;
mod surface;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use buttons::{TouchButton, TouchButtons};
pub(crate) use fingers::plugin;
pub use offer::TouchControls;
pub(crate) use settings::{HalfTurnBy, SENSITIVITIES, Scheme, TouchSettings};
pub use surface::TouchSurface;

/// Decides what is offered, which needs a window and the menus.
pub(crate) fn offer_plugin(app: &mut App) {
    app.add_systems(PreUpdate, offer::offer_controls.before(fingers::read_fingers))
        .add_systems(Update, offer::pause_on_click);
}

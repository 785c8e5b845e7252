//! Sparing the processor: when nobody is there, when nothing moves, and when it cannot keep up.

mod ambience;
mod doze;
mod presence;
mod strain;
#[cfg(test)]
mod tests;

pub use ambience::Ambience;
use bevy::prelude::*;
pub(crate) use strain::Effects;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((presence::plugin, ambience::plugin, doze::plugin, strain::plugin));
}

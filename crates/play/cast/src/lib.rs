//! The characters: who they are, whose side they take, and what they react to.
//!
//! A [`Character`] is one TOML file, built in or in the player's folder. [`CastPlugin`] reads them and
//! lets them take seats. In a window, [`LineupPlugin`] gives every seat a character and sends the
//! [`Reaction`]s that pictures and voices follow. None of it changes a game.

mod character;
mod lineup;
mod reaction;
mod roster;
#[cfg(test)]
mod tests;
mod voice;

use bevy_app::{App, Plugin};

pub use character::{Character, Line};
pub use lineup::{Lineup, Picks, ShownVenue};
pub use reaction::{Reaction, ReactionSystems};
pub use roster::Cast;
pub use voice::{Cry, Timbre, Voice};

/// Provides the [`Cast`], and offers each character as `STYLE:cpu=NAME`.
pub struct CastPlugin;

impl Plugin for CastPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(roster::plugin);
    }
}

/// Keeps the [`Lineup`] of the game on screen, and sends its [`Reaction`]s. It needs [`CastPlugin`].
pub struct LineupPlugin;

impl Plugin for LineupPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((lineup::plugin, reaction::plugin));
    }
}

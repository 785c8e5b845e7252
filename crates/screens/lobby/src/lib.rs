//! The screens of online play: Host, Join, the lobby, and a round's own pause menu and results.
//!
//! They only show and steer a [`Room`](chainfall_net::Room); all that goes over the wire is in
//! `chainfall_net`.

mod entrance;
mod form;
mod forms;
mod preferences;
mod room;
mod round;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
use chainfall_net::NetPlugin;
use chainfall_ui::UiAppExt;
pub use entrance::enter_room;
pub use preferences::OnlinePreferences;

/// Adds Host and Join to the title menu. No socket is opened until the player chooses one of them.
pub struct LobbyPlugin;

impl Plugin for LobbyPlugin {
    fn build(&self, app: &mut App) {
        app.add_translation("en", include_str!("../../../../assets/locales/en/lobby.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/lobby.ftl"))
            .add_plugins((NetPlugin, preferences::plugin, entrance::plugin, forms::plugin))
            .add_plugins((room::plugin, round::plugin));
    }
}

//! The screens of online play: the ways into a room, its lobby, a round's own pause menu and results, and a
//! server's rated matches and leaderboards.
//!
//! They only show and steer a [`Room`](chainfall_net::Room); all that goes over the wire is in
//! `chainfall_net` and `chainfall_relay`.

mod entrance;
mod form;
mod ladder;
#[cfg(not(target_family = "wasm"))]
mod local;
mod online;
mod preferences;
mod room;
mod round;
mod words;

use bevy::prelude::*;
use chainfall_net::{NetPlugin, Room};
use chainfall_ui::UiAppExt;
use chainfall_view::FrameRequest;
pub use entrance::enter_room;
pub use preferences::OnlinePreferences;

/// Adds Online to the title menu. No socket is opened until the player has chosen it.
pub struct LobbyPlugin;

impl Plugin for LobbyPlugin {
    fn build(&self, app: &mut App) {
        app.add_translation("en", include_str!("../../../../assets/locales/en/lobby.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/lobby.ftl"))
            .add_translation("en", include_str!("../../../../assets/locales/en/ladder.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/ladder.ftl"))
            .add_plugins((NetPlugin, preferences::plugin, entrance::plugin, online::plugin))
            .add_plugins((room::plugin, round::plugin, ladder::plugin))
            .add_message::<FrameRequest>()
            .add_systems(Update, stay_awake.run_if(resource_exists::<Room>));
        #[cfg(not(target_family = "wasm"))]
        app.add_plugins(local::plugin);
    }
}

/// Peers are answered in frames, so a dozing window would seem to them to be far away.
fn stay_awake(mut requests: MessageWriter<FrameRequest>) {
    requests.write(FrameRequest::Prompt);
}

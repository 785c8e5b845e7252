//! What other plugins offer to do with a replay.

use bevy::prelude::*;
use chainfall_replay::Replay;

/// Is given the replay that the player chose.
pub type ReplayAction = fn(&mut World, &Replay);

#[derive(Resource, Default)]
pub(crate) struct ReplayActions(pub Vec<(&'static str, ReplayAction)>);

/// Extends the replay browser.
pub trait TheatreAppExt {
    /// Adds a button to each replay's page. `label` is a translation key.
    fn add_replay_action(&mut self, label: &'static str, action: ReplayAction) -> &mut Self;
}

impl TheatreAppExt for App {
    fn add_replay_action(&mut self, label: &'static str, action: ReplayAction) -> &mut Self {
        self.world_mut().get_resource_or_init::<ReplayActions>().0.push((label, action));
        self
    }
}

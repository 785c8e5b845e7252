//! What other plugins offer to do with a replay.

use bevy::prelude::*;
use chainfall_replay::{Library, Recording, Replay};
use chainfall_ui::Toast;

use crate::words;

/// Is given the replay that the player chose.
pub type ReplayAction = fn(&mut World, &Replay);

#[derive(Resource, Default)]
pub(crate) struct ReplayActions(pub Vec<(&'static str, ReplayAction)>);

/// A command that acts on a replay in the library, or says why it cannot be read.
#[derive(Clone)]
pub(crate) struct ActOnFile {
    pub name: String,
    pub action: ReplayAction,
}

impl Command for ActOnFile {
    type Out = ();

    fn apply(self, world: &mut World) {
        match Replay::read(&world.resource::<Library>().path(&self.name)) {
            Ok(replay) => (self.action)(world, &replay),
            Err(error) => _ = world.write_message(Toast(words::refusal(&error))),
        }
    }
}

/// A command that acts on the replay of the latest round, if there is one.
#[derive(Clone, Copy, Debug)]
pub struct ActOnLastRound(pub ReplayAction);

impl Command for ActOnLastRound {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Some(replay) = world.get_resource::<Recording>().map(|recording| recording.replay().clone()) {
            self.0(world, &replay);
        }
    }
}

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

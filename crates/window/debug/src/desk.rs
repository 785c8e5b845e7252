use bevy::prelude::*;

use crate::command::Command;

/// What the panel remembers from frame to frame.
#[derive(Resource)]
pub(crate) struct Desk {
    /// What has been asked for and not yet done.
    pub commands: Vec<Command>,
    pub state_tab: bool,
    pub show_drops: bool,
    pub amount_to_send: u32,
}

impl Default for Desk {
    fn default() -> Self {
        Self { commands: Vec::new(), state_tab: false, show_drops: false, amount_to_send: 6 }
    }
}

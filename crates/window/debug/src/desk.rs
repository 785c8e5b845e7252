use bevy::prelude::*;

use crate::{command::Command, sheet::Tab};

/// What the panel remembers from frame to frame.
#[derive(Resource)]
pub(crate) struct Desk {
    /// What has been asked for and not yet done.
    pub commands: Vec<Command>,
    pub asks_to_close: bool,
    pub tab: Tab,
    pub show_drops: bool,
    pub amount_to_send: u32,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            commands: Vec::new(),
            asks_to_close: false,
            tab: Tab::default(),
            show_drops: false,
            amount_to_send: 6,
        }
    }
}

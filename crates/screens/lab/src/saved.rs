//! What the lab remembers between runs.

use std::collections::BTreeSet;

use bevy::prelude::*;
use chainfall_store::{Saved, StoreAppExt};
use serde::{Deserialize, Serialize};

use crate::keys::LabKeys;

/// The `[lab]` section of the settings.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LabSettings {
    /// Pieces fall and lock by themselves, and the clock runs.
    pub gravity: bool,
    /// A chain waits at each link.
    pub step_links: bool,
}

impl Saved for LabSettings {}

#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The ids of drills and forms. Those of another release are kept.
    pub solved: BTreeSet<String>,
}

impl Saved for Progress {}

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<LabSettings>("lab")
        .add_settings::<LabKeys>("lab_keys")
        .add_saved_file::<Progress>("drills.toml", 1);
}

//! What the lab remembers between runs.

use std::{collections::BTreeSet, path::PathBuf};

use bevy::prelude::*;
use chainfall_store::{RuleSets, Saved, StoreAppExt};
use serde::{Deserialize, Serialize};

use crate::keys::{LabKeys, claim_keys};

/// The `[lab]` section of the settings.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LabSettings {
    /// Pieces fall and lock by themselves, and the clock runs.
    pub gravity: bool,
    /// A chain waits at each link.
    pub step_links: bool,
}

impl Saved for LabSettings {}

/// The `[lab_rules]` section.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LabRules {
    /// The rule set of free practice and pasted positions, unless the command line or a link names one.
    pub name: Option<String>,
}

impl Saved for LabRules {}

impl LabRules {
    pub(crate) fn source(world: &World) -> Option<PathBuf> {
        let name = world.get_resource::<Self>()?.name.as_ref()?;
        Some(world.get_resource::<RuleSets>()?.named(name)?.source.clone())
    }
}

#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The ids of drills and forms. Those of another release are kept.
    pub solved: BTreeSet<String>,
}

impl Saved for Progress {}

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<LabSettings>("lab")
        .add_settings::<LabKeys>("lab_keys")
        .add_settings::<LabRules>("lab_rules")
        .add_systems(Update, claim_keys.run_if(resource_changed::<LabKeys>))
        .add_saved_file::<Progress>("drills.toml", 1);
}

//! The `[touch]` section of the settings.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use chainfall_store::{Saved, within};
use serde::{Deserialize, Serialize};

pub(crate) const SENSITIVITIES: RangeInclusive<u8> = 50..=200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scheme {
    Gestures,
    Buttons,
}

#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct TouchSettings {
    pub scheme: Scheme,
    /// How far a piece goes, as a percentage of how far the finger does.
    pub sensitivity: u8,
    /// The buttons that shift are on the right.
    pub left_handed: bool,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { scheme: Scheme::Gestures, sensitivity: 100, left_handed: false }
    }
}

impl Saved for TouchSettings {
    fn validate(&self) -> Result<(), String> {
        within("sensitivity", self.sensitivity, SENSITIVITIES)
    }
}

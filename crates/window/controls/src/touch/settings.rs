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

/// The gesture for a half turn. Among buttons, any but `Off` gives it one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HalfTurnBy {
    #[default]
    TwoFingers,
    Middle,
    Off,
}

#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct TouchSettings {
    pub scheme: Scheme,
    /// How far a piece goes, as a percentage of how far the finger does.
    pub sensitivity: u8,
    /// The buttons that shift are on the right.
    pub left_handed: bool,
    #[serde(default)]
    pub half_turn: HalfTurnBy,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { scheme: Scheme::Gestures, sensitivity: 100, left_handed: false, half_turn: default() }
    }
}

impl Saved for TouchSettings {
    fn validate(&self) -> Result<(), String> {
        within("sensitivity", self.sensitivity, SENSITIVITIES)
    }
}

impl HalfTurnBy {
    pub(crate) const fn label(self) -> &'static str {
        match self {
            Self::TwoFingers => "touch-two-fingers",
            Self::Middle => "touch-middle",
            Self::Off => "ui-off",
        }
    }
}

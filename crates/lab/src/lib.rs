//! The practice lab.

use bevy::app::{App, Plugin};

/// The practice lab.
pub struct LabPlugin;

impl Plugin for LabPlugin {
    fn build(&self, _app: &mut App) {}
}

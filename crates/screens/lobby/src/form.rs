//! What the Host and Join screens hold between attempts.

use bevy::prelude::*;
use chainfall_ui::Phrase;

#[derive(Resource, Default)]
pub(crate) struct Form {
    pub(crate) code: String,
    /// Why the last attempt failed, or the last room closed.
    pub(crate) error: Option<Phrase>,
}

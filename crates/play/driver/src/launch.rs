use bevy_ecs::prelude::*;

use crate::Game;

/// By then the first screen is up.
const FIRST_FRAMES: u32 = 4;

/// A run condition for heavy work that a menu can appear without, and so should not be slowed by.
#[doc(hidden)]
pub fn is_launched(game: Option<Res<Game>>, mut frames: Local<u32>) -> bool {
    *frames = if game.is_some() { u32::MAX } else { frames.saturating_add(1) };
    *frames > FIRST_FRAMES
}

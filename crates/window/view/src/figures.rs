//! Which figures stand beside a board.

use bevy::prelude::*;

/// The figures that the player has been taught. The others show only with
/// [`VideoSettings::all_figures`](crate::VideoSettings).
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explained {
    /// The points that a jammer costs.
    pub rate: bool,
    /// What a puyo board keeps for a mino board.
    pub store: bool,
    /// What a mino board keeps for a puyo board.
    pub gauge: bool,
}

//! Which of its panels a board has, and where. The right column never moves, since mods draw in it.

use bevy::prelude::*;
use chainfall_art::cabinet::{FOOT, RAIL};

use super::{FIELD, LEFT_COLUMN, PANEL_TOP, RIGHT_COLUMN, ROOF};

const MARGIN: f32 = 0.25;
const CORNER: Vec2 = vec2(LEFT_COLUMN.end - LEFT_COLUMN.start, 4.1);
/// What a [`Form::Tall`] board has above its frame: the corner panel, its figures, and at the right the
/// pause button over its wins.
const STRIP: Rect = Rect { min: vec2(-RAIL, ROOF + 0.3), max: vec2(RIGHT_COLUMN.end, ROOF + 0.3 + CORNER.y) };
const PAUSE_SIDE: f32 = 2.5;
pub(crate) const STRIP_PAUSE: Rect =
    Rect { min: vec2(STRIP.max.x - PAUSE_SIDE, STRIP.max.y - PAUSE_SIDE), max: STRIP.max };
pub(crate) const STRIP_WINS: Rect =
    Rect { min: vec2(STRIP_PAUSE.min.x, STRIP.min.y), max: vec2(STRIP.max.x, STRIP_PAUSE.min.y - MARGIN) };
pub(crate) const STRIP_FIGURES: Rect = Rect {
    min: vec2(STRIP.min.x + CORNER.x + MARGIN, STRIP.min.y),
    max: vec2(STRIP_PAUSE.min.x - MARGIN, STRIP.max.y),
};
/// Under a narrow board, if the window is long enough: the list of gestures.
pub(crate) const SHELF: Rect =
    Rect { min: vec2(-RAIL, -FOOT - 0.3 - 3.7), max: vec2(RIGHT_COLUMN.end, -FOOT - 0.3) };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// With a column on each side.
    #[default]
    Full,
    /// With a strip on top in place of the left column.
    Tall,
    /// With neither, where there are no figures to show.
    Slim,
    /// The frame alone, for an opponent.
    Bare,
}

impl Form {
    /// All that a board draws, but for its effects.
    pub(crate) const fn extent(self) -> Rect {
        let (left, right, top) = match self {
            Self::Full => (LEFT_COLUMN.start, RIGHT_COLUMN.end, ROOF),
            Self::Tall => (-RAIL, RIGHT_COLUMN.end, STRIP.max.y),
            Self::Slim => (-RAIL, RIGHT_COLUMN.end, ROOF),
            Self::Bare => (-RAIL, FIELD.x + RAIL, ROOF),
        };
        Rect { min: vec2(left - MARGIN, -FOOT - MARGIN), max: vec2(right + MARGIN, top + MARGIN) }
    }

    /// The panel of the held piece or the best chain.
    pub(crate) fn corner_panel(self) -> Rect {
        let min = match self {
            Self::Full | Self::Bare => vec2(LEFT_COLUMN.start, PANEL_TOP - CORNER.y),
            Self::Tall => STRIP.min,
            Self::Slim => vec2(RIGHT_COLUMN.start, -FOOT),
        };
        Rect { min, max: min + CORNER }
    }
}

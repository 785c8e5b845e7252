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
/// Beside the tray: the clock, or on a board with a header, those who aim at it.
pub(crate) const OVER_NEXT: Rect =
    Rect { min: vec2(RIGHT_COLUMN.start, PANEL_TOP + 0.3), max: vec2(RIGHT_COLUMN.end, ROOF) };
/// The foot of the right column, under the next pieces.
pub(super) const UNDER_NEXT: Rect =
    Rect { min: vec2(RIGHT_COLUMN.start, -FOOT), max: vec2(RIGHT_COLUMN.end, 8.65) };
const HEADER_HEIGHT: f32 = 2.2;
/// The width of the plates at the right of a header, and the gap before each.
const PLATE: f32 = RIGHT_COLUMN.end - RIGHT_COLUMN.start;
const GAP: f32 = RIGHT_COLUMN.start - FIELD.x - RAIL;

/// The row over a board that tells it from the others and shows whom it aims at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Header {
    #[default]
    None,
    Named,
    /// With the clock in part of the name's room.
    Clocked,
}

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

    /// The same with a header.
    pub(crate) fn headed(self) -> Rect {
        self.extent().union(self.aim_plate().inflate(MARGIN))
    }

    /// At the right of the header.
    pub(crate) fn aim_plate(self) -> Rect {
        let corner = self.extent().max + vec2(-MARGIN, 0.1);
        Rect::from_corners(corner, corner + vec2(-PLATE, HEADER_HEIGHT))
    }

    /// The rest of the header, less the clock.
    pub(crate) fn name_plate(self, header: Header) -> Rect {
        let next = if header == Header::Clocked { self.clock_plate() } else { self.aim_plate() };
        Rect::new(-RAIL, next.min.y, next.min.x - GAP, next.max.y)
    }

    /// Where a board with a header has the clock.
    pub(crate) fn clock_plate(self) -> Rect {
        match self {
            Self::Full => Rect::new(LEFT_COLUMN.start, OVER_NEXT.min.y, LEFT_COLUMN.end, ROOF),
            _ => {
                let aim = self.aim_plate();
                Rect::from_center_size(aim.center() - Vec2::X * (PLATE + GAP), aim.size())
            }
        }
    }

    /// The room for the seat's waiting board, if there is any: that of the figures, or else of the keys.
    pub(crate) fn bench(self, header: Header) -> Option<Rect> {
        let over_name = if header == Header::None { 0.15 } else { -FOOT };
        match self {
            Self::Full => Some(Rect::new(LEFT_COLUMN.start, over_name, LEFT_COLUMN.end, over_name + 11.0)),
            Self::Tall => Some(UNDER_NEXT),
            Self::Slim | Self::Bare => None,
        }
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

pub(super) fn with_shelf(extent: Rect) -> Rect {
    extent.union(SHELF.inflate(MARGIN))
}

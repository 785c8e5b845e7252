use bevy::prelude::*;

use super::{BoardPlace, FIELD};

/// How a frame that is on its way to its place differs from one that is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glide {
    /// Of its origin, in physical pixels.
    pub(crate) shift: Vec2,
    pub(crate) zoom: f32,
}

impl Glide {
    pub(crate) const NONE: Self = Self { shift: Vec2::ZERO, zoom: 1.0 };

    /// What shows a frame at `start` in place of `end`.
    pub(crate) fn from(start: &BoardPlace, end: &BoardPlace) -> Self {
        Self { shift: start.origin - end.origin, zoom: start.unit_pixels() / end.unit_pixels() }
    }

    pub(crate) fn about_middle(zoom: f32, place: &BoardPlace) -> Self {
        Self { shift: (1.0 - zoom) * FIELD / 2.0 * place.unit_pixels(), zoom }
    }

    /// The same frame, in the same spot on screen, but painted at the size of `other`.
    pub(crate) fn resized(place: &BoardPlace, other: &BoardPlace) -> BoardPlace {
        let zoom = place.glide.zoom * place.cell_pixels / other.cell_pixels;
        BoardPlace { cell_pixels: other.cell_pixels, glide: Self { zoom, ..place.glide }, ..*place }
    }

    /// With `share` of the way still to go.
    pub(crate) fn times(self, share: f32) -> Self {
        Self { shift: self.shift * share, zoom: 1.0 + (self.zoom - 1.0) * share }
    }
}

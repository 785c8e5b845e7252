use std::sync::Arc;

use bevy::prelude::*;
use chainfall_art::Pose;
use chainfall_art::Tile;
use chainfall_cast::Character;

use super::{Align, Label, prints::Print};

/// A picture that is on screen for this frame. Its methods adjust it and can be chained.
#[derive(Debug)]
pub struct Stamp {
    pub(super) source: Source,
    /// In physical pixels, like the other lengths.
    pub(super) centre: Vec2,
    pub(super) depth: f32,
    pub(super) ceiling: f32,
    pub(super) stretch: Vec2,
    pub(super) angle: f32,
    pub(super) tint: Color,
    pub(super) is_mirrored: bool,
    /// What a print's size is multiplied by.
    pub(super) zoom: f32,
    pub(super) light: f32,
}

#[derive(Debug)]
pub(super) enum Source {
    /// With its width.
    Tile(Tile, f32),
    Print(Print),
    /// From the gallery, with its width.
    Picture(&'static str, f32),
    /// With its height, and the share of its width that shows, about the middle.
    Portrait(Arc<Character>, Pose, f32, f32),
}

impl Stamp {
    /// Multiplies its colours, opacity included. White tiles take this colour.
    pub fn tint(&mut self, colour: Color) -> &mut Self {
        self.tint = colour;
        self
    }

    /// Multiplies its opacity.
    pub fn fade(&mut self, opacity: f32) -> &mut Self {
        self.tint(self.tint.with_alpha(self.tint.alpha() * opacity.clamp(0.0, 1.0)))
    }

    /// Multiplies its width and height, about its middle.
    pub fn stretch(&mut self, factors: Vec2) -> &mut Self {
        self.stretch *= factors;
        self
    }

    /// Multiplies its size. Animate this and not a title's `size`, which paints a new picture.
    pub fn scale(&mut self, factor: f32) -> &mut Self {
        self.stretch(Vec2::splat(factor))
    }

    /// Has it face the other way.
    pub(crate) fn mirror(&mut self, is_mirrored: bool) -> &mut Self {
        self.is_mirrored = is_mirrored;
        self
    }

    /// Cuts the sides off a portrait, to leave this share of its width.
    pub(crate) fn narrow(&mut self, share: f32) -> &mut Self {
        if let Source::Portrait(.., shown) = &mut self.source {
            *shown = share.clamp(0.0, 1.0);
        }
        self
    }

    /// Turns it anticlockwise.
    pub fn turn(&mut self, radians: f32) -> &mut Self {
        self.angle += radians;
        self
    }

    /// Its lettering as plain text, for letters that only a language pack's font has.
    pub(super) fn as_label(&self) -> Option<Label> {
        let Source::Print(Print::Lettering { phrase, size, widest, colour }) = &self.source else {
            return None;
        };
        Some(Label {
            phrase: phrase.clone(),
            position: self.centre,
            depth: self.depth,
            unit: 1.0,
            size: *size as f32,
            smallest: 1.0,
            widest: *widest as f32,
            align: Align::Centre,
            colour: Color::srgb_from_array(colour.rgb().0).with_alpha(self.tint.alpha()),
            light: self.light,
        })
    }

    /// The area that it covers before turning, and the part of `texels` that shows there: what is above
    /// the ceiling is cut off. An upright picture is snapped to whole pixels, which keeps it sharp.
    pub(super) fn frame(&self, size: Vec2, offset: Vec2, mut texels: Rect) -> Option<(Rect, Rect)> {
        let mut area = Rect::from_center_size(self.centre + offset, (size * self.stretch).max(Vec2::ZERO));
        if self.angle == 0.0 {
            let size = area.size().round();
            // Off the exact half, so that neighbours in a row round the same way.
            let min = (area.center() - size / 2.0 + 0.01).round();
            area = Rect { min, max: min + size };
            let cut = (area.max.y - self.ceiling).max(0.0);
            texels.min.y += texels.height() * cut / size.y;
            area.max.y -= cut;
        }
        (area.size().min_element() > 0.0 && self.tint.alpha() > 0.0).then_some((area, texels))
    }
}

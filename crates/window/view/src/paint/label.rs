use bevy::prelude::*;
use chainfall_art::text_width;
use chainfall_ui::{FONT, Phrase};

/// In logical pixels. Smaller text cannot be read, so in a small window it gives up its proportions first.
pub(super) const SMALLEST: f32 = 11.0;

/// Which point of a [`Label`] is at its position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    Left,
    #[default]
    Centre,
    Right,
}

/// A line of plain text that is on screen for this frame. Its methods adjust it and can be chained.
#[derive(Debug)]
pub struct Label {
    pub(super) phrase: Phrase,
    /// In physical pixels, like the other lengths.
    pub(super) position: Vec2,
    pub(super) depth: f32,
    pub(super) unit: f32,
    pub(super) size: f32,
    pub(super) smallest: f32,
    pub(super) widest: f32,
    pub(super) align: Align,
    pub(super) colour: Color,
    pub(super) light: f32,
}

impl Label {
    /// Sets its colour.
    pub fn colour(&mut self, colour: Color) -> &mut Self {
        self.colour = colour;
        self
    }

    /// Puts its left or right end at its position, in place of its middle.
    pub fn align(&mut self, align: Align) -> &mut Self {
        self.align = align;
        self
    }

    /// Shrinks it, if need be, to fit this many units. Translations differ in length.
    pub fn within(&mut self, width: f32) -> &mut Self {
        self.widest = width * self.unit;
        self
    }

    /// The whole pixel at the top left of `text`, and its font size, for lines one em high.
    pub(crate) fn set(&self, text: &str) -> (Vec2, f32) {
        let ems = text_width(text, FONT);
        let size = self.size.round().max(self.smallest).min((self.widest / ems).floor()).max(1.0);
        let before = ems * size * self.align as u8 as f32 / 2.0;
        ((self.position + vec2(-before, size * 0.53)).round(), size)
    }
}

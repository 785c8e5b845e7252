use std::sync::Arc;

use bevy::prelude::*;
use chainfall_art::Pose;
use chainfall_art::{Mark, Tile};
use chainfall_cast::Character;
use chainfall_ui::{Phrase, theme};

use super::{Align, Label, Stamp, label::SMALLEST, prints::Print, stamp::Source};
use crate::{
    BoardPlace,
    layout::{Form, Screen},
};

/// What lies over what. Within a layer, later drawing is on top, and labels are above pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// Frames and panels.
    Frame,
    /// Inside the field but under its cells: for a tint or a hint.
    Backdrop,
    /// Cells, previews and displays.
    Cells,
    /// Particles and attacks in flight.
    Effects,
    /// The countdown and the result.
    Banner,
}

impl Layer {
    pub(crate) fn depth(self) -> f32 {
        (self as u8 + 1) as f32 * 100.0
    }
}

/// Collects what is to be on screen in this frame. Draw in [`ViewSystems::Draw`](crate::ViewSystems).
#[derive(Resource, Debug, Default)]
pub struct Painter {
    pub(super) stamps: Vec<Stamp>,
    pub(super) labels: Vec<Label>,
    /// The latest of each that had no room, kept only so that its caller has something to adjust.
    unseen: (Option<Stamp>, Option<Label>),
}

impl Painter {
    /// A pen for the field and its frame, which shakes and moves with them.
    pub fn on(&mut self, place: &BoardPlace, layer: Layer) -> Pen<'_> {
        let mut pen = self.beside(place, layer);
        pen.origin += (place.jolt * pen.unit).round() + place.glide.shift;
        pen.unit *= place.glide.zoom;
        pen.zoom = place.glide.zoom;
        pen
    }

    /// A pen with the same units that keeps still.
    pub fn beside(&mut self, place: &BoardPlace, layer: Layer) -> Pen<'_> {
        let is_solid = layer.depth() < Layer::Effects.depth();
        Pen {
            origin: place.origin,
            unit: place.unit_pixels(),
            is_framed: is_solid && place.form == Form::Bare,
            light: if is_solid { place.light } else { 1.0 },
            // A waiting board passes behind the other as they change places.
            nearness: if is_solid && place.is_benched { 0.125 } else { 1.0 },
            ..self.over_window(place.screen, layer)
        }
    }

    /// A still pen for what lies under every frame.
    pub(crate) fn under(&mut self, place: &BoardPlace) -> Pen<'_> {
        Pen { nearness: 0.01, ..self.beside(place, Layer::Frame) }
    }

    /// A pen whose unit is a logical pixel, with `(0, 0)` at the window's top left.
    pub(crate) fn over_window(&mut self, screen: Screen, layer: Layer) -> Pen<'_> {
        let (origin, scale) = (Vec2::Y * screen.size.y, screen.scale);
        Pen {
            painter: self,
            origin,
            unit: scale,
            scale,
            layer,
            ceiling: f32::INFINITY,
            is_framed: false,
            zoom: 1.0,
            light: 1.0,
            nearness: 1.0,
        }
    }

    #[cfg(test)]
    pub(crate) fn drawn(&self) -> (Vec<(Tile, Vec2)>, Vec<Phrase>) {
        let (mut tiles, mut phrases) =
            (Vec::new(), Vec::from_iter(self.labels.iter().map(|label| label.phrase.clone())));
        for stamp in &self.stamps {
            match &stamp.source {
                Source::Tile(tile, _) => tiles.push((*tile, stamp.centre)),
                Source::Print(Print::Lettering { phrase, .. }) => phrases.push(phrase.clone()),
                Source::Portrait(character, pose, ..) if stamp.tint.alpha() > 0.0 => {
                    phrases.push(Phrase::literal(format!("{} {pose:?}", character.name())));
                }
                Source::Print(_) | Source::Picture(..) | Source::Portrait(..) => {}
            }
        }
        (tiles, phrases)
    }
}

/// Draws by one board, in its [units](BoardPlace), with `y` upwards.
#[derive(Debug)]
pub struct Pen<'a> {
    painter: &'a mut Painter,
    origin: Vec2,
    unit: f32,
    scale: f32,
    layer: Layer,
    ceiling: f32,
    /// The board has no columns, so what would go in them is left out.
    is_framed: bool,
    /// The part of `unit` that passes. Prints are painted without it, and scaled.
    zoom: f32,
    /// What colours and depths are multiplied by.
    light: f32,
    nearness: f32,
}

impl Pen<'_> {
    /// A tile of the skin, `size` units each way.
    pub fn tile(&mut self, tile: Tile, centre: Vec2, size: f32) -> &mut Stamp {
        self.stamp(Source::Tile(tile, size * self.unit), centre)
    }

    /// A picture that a mod [added](crate::PictureAppExt::add_picture), `width` units wide and in proportion.
    pub fn picture(&mut self, name: &'static str, centre: Vec2, width: f32) -> &mut Stamp {
        self.stamp(Source::Picture(name, width * self.unit), centre)
    }

    /// A character, `size` units each way. It faces right, and its feet are near the bottom.
    pub fn portrait(
        &mut self,
        character: &Arc<Character>,
        pose: Pose,
        centre: Vec2,
        size: f32,
    ) -> &mut Stamp {
        self.stamp(Source::Portrait(character.clone(), pose, size * self.unit, 1.0), centre)
    }

    /// A white shape stretched over `area` and tinted.
    pub fn mark(&mut self, mark: Mark, area: Rect, colour: Color) -> &mut Stamp {
        self.tile(Tile::Mark(mark), area.center(), 1.0).stretch(area.size()).tint(colour)
    }

    /// A rectangle of one colour.
    pub fn bar(&mut self, area: Rect, colour: Color) -> &mut Stamp {
        self.mark(Mark::Solid, area, colour)
    }

    /// A dark box with a border, like those beside the field.
    pub fn panel(&mut self, area: Rect, accent: Color) -> &mut Stamp {
        self.plate(area, 0.45, 0.0, accent)
    }

    /// A panel with a heading in a band, one unit high, along its top.
    pub fn titled_panel(&mut self, heading: impl Into<Phrase>, area: Rect, accent: Color) {
        self.plate(area, 0.45, 1.0, accent);
        let band = self.unit.round();
        let label = self.label(heading, vec2(area.center().x, area.max.y - 0.5), 0.7);
        label.smallest = label.smallest.min(band);
        label.colour(theme::INK).within(area.width() - 0.6);
    }

    /// A line of text, `size` units to the em, centred on `position`.
    pub fn label(&mut self, phrase: impl Into<Phrase>, position: Vec2, size: f32) -> &mut Label {
        let label = Label {
            phrase: phrase.into(),
            position: self.origin + position * self.unit,
            depth: (self.layer.depth() + 90.0) * self.nearness,
            unit: self.unit,
            size: size * self.unit,
            smallest: (SMALLEST * self.scale * self.zoom.min(1.0)).round(),
            widest: f32::INFINITY,
            align: Align::Centre,
            colour: theme::TEXT,
            light: self.light,
        };
        if self.reaches(position) {
            self.painter.labels.push_mut(label)
        } else {
            self.painter.unseen.1.insert(label)
        }
    }

    /// Slanted, outlined display text, shrunk if need be to `widest` units. Each distinct one is painted
    /// once, so keep `size` and `colour` steady and use a label for a number that keeps changing.
    pub fn title(
        &mut self,
        phrase: impl Into<Phrase>,
        centre: Vec2,
        size: f32,
        widest: f32,
        colour: Color,
    ) -> &mut Stamp {
        let (size, widest) = (self.pixels(size), self.pixels(widest));
        self.stamp(
            Source::Print(Print::Lettering { phrase: phrase.into(), size, widest, colour: colour.into() }),
            centre,
        )
    }

    /// Cuts off, above `height`, the upright pictures drawn from now on.
    #[must_use]
    pub fn below(self, height: f32) -> Self {
        Self { ceiling: (self.origin.y + height * self.unit).round(), ..self }
    }

    pub(crate) fn plate(&mut self, area: Rect, radius: f32, header: f32, accent: Color) -> &mut Stamp {
        let size = uvec2(self.pixels(area.width()), self.pixels(area.height()));
        let (radius, header) = (self.pixels(radius), self.pixels(header));
        self.stamp(Source::Print(Print::Panel { size, radius, header, accent: accent.into() }), area.center())
    }

    /// A rounded box, all of one colour.
    pub(crate) fn tablet(&mut self, area: Rect, radius: f32, colour: Color) -> &mut Stamp {
        let (size, radius) =
            (uvec2(self.pixels(area.width()), self.pixels(area.height())), self.pixels(radius));
        self.stamp(Source::Print(Print::Tablet { size, radius }), area.center()).tint(colour)
    }

    pub(crate) fn cabinet(&mut self, place: &BoardPlace, accent: Color) -> &mut Stamp {
        let print =
            Print::Cabinet { grid: place.grid(), cell: place.cell_pixels as u32, accent: accent.into() };
        self.stamp(Source::Print(print), Vec2::ZERO)
    }

    fn reaches(&self, point: Vec2) -> bool {
        let frame = Form::Bare.extent();
        !self.is_framed || (frame.min.x..=frame.max.x).contains(&point.x)
    }

    fn pixels(&self, units: f32) -> u32 {
        (units * self.unit / self.zoom).round() as u32
    }

    fn stamp(&mut self, source: Source, centre: Vec2) -> &mut Stamp {
        let depth = (self.layer.depth() + self.painter.stamps.len() as f32 / 256.0) * self.nearness;
        let stamp = Stamp {
            source,
            centre: self.origin + centre * self.unit,
            depth,
            ceiling: self.ceiling,
            stretch: Vec2::ONE,
            angle: 0.0,
            tint: Color::WHITE,
            is_mirrored: false,
            zoom: self.zoom,
            light: self.light,
        };
        if self.reaches(centre) {
            self.painter.stamps.push_mut(stamp)
        } else {
            self.painter.unseen.0.insert(stamp)
        }
    }
}

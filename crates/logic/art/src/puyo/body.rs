use chainfall_rules::puyo::{Colour, Direction};
use serde::{Deserialize, Serialize};

use crate::{
    Rgb,
    canvas::{Canvas, Spot},
    jelly,
    shape::{circle, coverage, length, melt, ramp, segment, slab},
    skin::Finish,
};

/// The sides on which a puyo is joined to a neighbour of its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Links(u8);

impl Links {
    /// A puyo by itself.
    pub const NONE: Self = Self(0);

    /// Joined on each side for which `joined` says so.
    pub fn from_fn(joined: impl Fn(Direction) -> bool) -> Self {
        Self(Direction::ALL.into_iter().map(|side| u8::from(joined(side)) << side as u8).sum())
    }

    /// All sixteen, in the order of a skin's sheet: up counts 1, right 2, down 4 and left 8.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    pub(crate) fn index(self) -> u32 {
        self.0.into()
    }

    fn neighbours(self) -> Vec<Spot> {
        let sides = Direction::ALL.into_iter().filter(|&side| self.0 >> side as u8 & 1 == 1);
        sides.map(Direction::offset).map(|(x, y)| (f32::from(x), -f32::from(y))).collect()
    }
}

/// A ball, a cushion, a drop, a blossom and a cat.
fn silhouette(colour: Colour, (x, y): Spot) -> f32 {
    match colour {
        Colour::Red => circle((x * 0.97, y), (0.0, 0.012), 0.474),
        Colour::Green => slab((x, y - 0.02), (0.474, 0.46), 0.34),
        Colour::Blue => {
            melt(circle((x * 0.88, y), (0.0, 0.06), 0.428), circle((x, y), (0.0, -0.36), 0.08), 0.26)
        }
        Colour::Yellow => {
            let reach = length(x, y - 0.02);
            let cos = (0.02 - y) / reach.max(0.01);
            let five_lobes = ((16.0 * cos * cos - 20.0) * cos * cos + 5.0) * cos;
            reach - 0.468 - 0.03 * five_lobes * ramp(0.15, 0.45, reach)
        }
        Colour::Purple => {
            melt(circle((x * 0.9, y), (0.0, 0.05), 0.437), circle((x.abs(), y), (0.31, -0.35), 0.115), 0.12)
        }
    }
}

/// The neighbours are part of the shape, so the two halves of a neck meet exactly at the cell's edge.
fn joined(colour: Colour, links: Links) -> impl Fn(Spot) -> f32 {
    let neighbours = links.neighbours();
    move |(x, y)| {
        let (mut bodies, mut necks) = (silhouette(colour, (x, y)), f32::MAX);
        for &(dx, dy) in &neighbours {
            bodies = bodies.min(silhouette(colour, (x - dx, y - dy)));
            necks = necks.min(segment((x, y - 0.03), (0.0, 0.0), (dx, dy)) - 0.3);
        }
        melt(bodies, necks, 0.11)
    }
}

pub(crate) fn paint_body(canvas: &mut Canvas, colour: Colour, links: Links, paint: Rgb, finish: Finish) {
    jelly::paint(canvas, paint, finish, 0.43, joined(colour, links));
    jelly::glint(canvas, finish, (-0.2, if colour == Colour::Blue { -0.19 } else { -0.26 }), 0.14);
}

pub(crate) fn paint_droplet(canvas: &mut Canvas, paint: Rgb, finish: Finish) {
    jelly::paint(canvas, paint.lighter(0.1), finish, 0.42, |spot| circle(spot, (0.0, 0.0), 0.42));
    jelly::glint(canvas, finish, (-0.14, -0.18), 0.2);
}

/// A white ring just outside the body, which marks the pivot.
pub(crate) fn paint_halo(canvas: &mut Canvas, colour: Colour, margin: f32) {
    let pixel = canvas.pixel() * margin;
    canvas.shade(|(x, y)| {
        let distance = silhouette(colour, (x * margin, y * margin));
        Some((Rgb::WHITE, coverage(distance - 0.055, pixel).max(0.5 * ramp(0.13, 0.04, distance))))
    });
}

pub(crate) fn paint_silhouette(canvas: &mut Canvas, colour: Colour, links: Links) {
    let (pixel, shape) = (canvas.pixel(), joined(colour, links));
    canvas.shade(|spot| Some((Rgb::WHITE, coverage(shape(spot), pixel))));
}

/// A jammer: hollow, unlike any coloured puyo.
pub(crate) fn paint_bubble(canvas: &mut Canvas, paint: Rgb, finish: Finish, radius: f32) {
    let pixel = canvas.pixel();
    canvas.shade(|(x, y)| {
        let distance = circle((x, y), (0.0, 0.02), radius);
        let film = ramp(-0.6 * radius, -0.03, distance).powi(2).max(0.75 * ramp(0.1, 1.0, y / radius));
        let glass = paint.deeper(0.8).mix(paint.lighter(0.4), 0.12 + 0.88 * film);
        Some((
            paint.deeper(0.9).mix(glass, coverage(distance + pixel.max(0.025), pixel)),
            coverage(distance, pixel),
        ))
    });
    jelly::glint(canvas, finish, (-0.38 * radius, -0.5 * radius), 0.36 * radius);
}

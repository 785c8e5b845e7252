//! Shapes as signed distances, negative inside. Unlike paths they can melt into each other and be lit.

use std::f32::consts::PI;

use crate::canvas::Spot;

pub(crate) fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

pub(crate) fn circle((x, y): Spot, centre: Spot, radius: f32) -> f32 {
    length(x - centre.0, y - centre.1) - radius
}

/// A box about the origin with rounded corners.
pub(crate) fn slab((x, y): Spot, half: Spot, radius: f32) -> f32 {
    let (x, y) = (x.abs() - half.0 + radius, y.abs() - half.1 + radius);
    length(x.max(0.0), y.max(0.0)) + x.max(y).min(0.0) - radius
}

pub(crate) fn segment((x, y): Spot, from: Spot, to: Spot) -> f32 {
    let (x, y, dx, dy) = (x - from.0, y - from.1, to.0 - from.0, to.1 - from.1);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    length(x - dx * along, y - dy * along)
}

pub(crate) fn outline((x, y): Spot, corners: &[Spot]) -> f32 {
    let (mut nearest, mut inside) = (f32::MAX, false);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        nearest = nearest.min(segment((x, y), from, to));
        inside ^= (from.1 > y) != (to.1 > y) && x < from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0);
    }
    if inside { -nearest } else { nearest }
}

/// The corners of a star with a point at the top; equal radii make a regular polygon.
pub(crate) fn star(points: u32, outer: f32, inner: f32) -> Vec<Spot> {
    let corner = |index: u32| {
        let (sin, cos) = (index as f32 * PI / points as f32).sin_cos();
        let radius = if index.is_multiple_of(2) { outer } else { inner };
        (sin * radius, -cos * radius)
    };
    (0..2 * points).map(corner).collect()
}

/// The union of two shapes, with the crease between them filled over a width of `blend`.
pub(crate) fn melt(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = (blend - (a - b).abs()).max(0.0) / blend;
    a.min(b) - overlap * overlap * blend / 4.0
}

/// 0 at `from` and 1 at `to`, eased at both ends.
pub(crate) fn ramp(from: f32, to: f32, at: f32) -> f32 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How much of a pixel at `distance` from the edge is inside.
pub(crate) fn coverage(distance: f32, pixel: f32) -> f32 {
    (0.5 - distance / pixel).clamp(0.0, 1.0)
}

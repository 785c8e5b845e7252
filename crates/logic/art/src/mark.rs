use serde::{Deserialize, Serialize};

use crate::{
    Rgb,
    canvas::{Canvas, Spot},
    shape::{circle, coverage, length, outline, ramp, segment, slab, star},
};

/// A plain white shape for effects and signs, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mark {
    /// Fills its whole tile.
    Solid,
    /// The outline of a mino cell, filled.
    Block,
    /// A filled circle.
    Dot,
    /// A thin circle.
    Ring,
    /// A soft round light.
    Glow,
    /// A four-pointed twinkle.
    Spark,
    /// A five-pointed star.
    Star,
    /// The X on the losing cell.
    Cross,
    /// Opaque at the bottom and clear at the top.
    Fade,
    /// Points right.
    Arrow,
    /// A triangle with an exclamation mark.
    Warning,
    /// An arrow that curls to the right.
    Clockwise,
    /// One that curls to the left.
    Anticlockwise,
}

impl Mark {
    pub(crate) const ALL: [Self; 13] = [
        Self::Solid,
        Self::Block,
        Self::Dot,
        Self::Ring,
        Self::Glow,
        Self::Spark,
        Self::Star,
        Self::Cross,
        Self::Fade,
        Self::Arrow,
        Self::Warning,
        Self::Clockwise,
        Self::Anticlockwise,
    ];

    pub(crate) fn paint(self, canvas: &mut Canvas) {
        let (pixel, five_points) = (canvas.pixel(), star(5, 0.44, 0.21));
        let inside = |distance: f32| coverage(distance, pixel);
        let opacity = |(x, y): Spot| match self {
            Self::Solid => 1.0,
            Self::Block => inside(slab((x, y), (0.5, 0.5), 0.13)),
            Self::Dot => inside(length(x, y) - 0.47),
            Self::Ring => inside((length(x, y) - 0.45).abs() - 0.028),
            Self::Glow => (1.0 - 2.0 * length(x, y)).max(0.0).powi(3),
            Self::Spark => ramp(0.72, 0.62, x.abs().sqrt() + y.abs().sqrt()),
            Self::Star => inside(outline((x, y - 0.03), &five_points) - 0.04),
            Self::Cross => inside(segment((x.abs(), y.abs()), (0.0, 0.0), (0.3, 0.3)) - 0.1),
            Self::Fade => (y + 0.5).powi(3),
            Self::Arrow => {
                let head = segment((x, y.abs()), (0.36, 0.0), (0.06, 0.3));
                inside(head.min(segment((x, y), (-0.36, 0.0), (0.36, 0.0))) - 0.085)
            }
            Self::Warning => {
                let sign = outline((x, y), &[(0.0, -0.34), (0.39, 0.34), (-0.39, 0.34)]) - 0.09;
                let stem = segment((x, y), (0.0, -0.15), (0.0, 0.08)) - 0.055;
                inside(sign.max(-stem.min(circle((x, y), (0.0, 0.26), 0.065))))
            }
            Self::Clockwise => inside(curled_arrow((x, y))),
            Self::Anticlockwise => inside(curled_arrow((-x, y))),
        };
        canvas.shade(|spot| Some((Rgb::WHITE, opacity(spot))));
    }
}

/// Three quarters of a ring, from the right round to a head at the top.
fn curled_arrow((x, y): Spot) -> f32 {
    const RADIUS: f32 = 0.3;
    let y = y - 0.06;
    let ring = if x > 0.0 && y < 0.0 { length(x - RADIUS, y) } else { (length(x, y) - RADIUS).abs() };
    let head = outline((x, y + RADIUS), &[(0.0, -0.17), (0.23, 0.0), (0.0, 0.17)]);
    (ring - 0.07).min(head - 0.04)
}

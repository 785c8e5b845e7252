//! Lighting that turns any flat shape into a soft, rounded body.

use crate::{
    Rgb,
    canvas::{Canvas, Spot},
    shape::{coverage, length, ramp},
    skin::Finish,
};

/// Paints the shape whose signed distance is `shape`. It is domed over `thickness` from its edge.
pub(crate) fn paint(
    canvas: &mut Canvas,
    colour: Rgb,
    finish: Finish,
    thickness: f32,
    shape: impl Fn(Spot) -> f32,
) {
    let pixel = canvas.pixel();
    let rim = pixel.max(0.03);
    canvas.shade(|(x, y)| {
        let distance = shape((x, y));
        if distance > pixel {
            return None;
        }
        // A wide step smooths over the crease along the middle of a narrow part.
        let step = thickness * 0.3;
        let steepness = (1.0 + distance / thickness).clamp(0.0, 1.0) / (2.0 * step);
        let across = (shape((x + step, y)) - shape((x - step, y))) * steepness;
        let down = (shape((x, y + step)) - shape((x, y - step))) * steepness;
        let within = |depth: f32| coverage(distance + depth, pixel);
        let shaded = match finish {
            Finish::Gloss => colour.deeper(0.85).mix(gloss(colour, across, down), within(rim)),
            Finish::Flat => {
                let shadow = coverage(-shape((x + 0.04, y + 0.13)), pixel);
                Rgb::INK.mix(colour.deeper(0.3 * shadow), within(rim * 1.4))
            }
            Finish::Neon => {
                let core = colour.deeper(0.55 * ramp(0.04, 0.24, -distance));
                core.lighter(0.7 * ramp(0.035, 0.0, (distance + 0.045).abs()))
            }
        };
        Some((shaded, within(0.0)))
    });
}

/// Lit from the upper left, with light that has passed through the body glowing at the bottom.
pub(crate) fn gloss(colour: Rgb, across: f32, down: f32) -> Rgb {
    let tilt = length(across, down).min(1.0);
    let facing = (1.0 - tilt * tilt).sqrt();
    let diffuse = -0.3 * across - 0.55 * down + 0.78 * facing;
    let body = colour.deeper(0.55 * ramp(0.85, -0.05, diffuse)).lighter(0.3 * ramp(0.8, 1.02, diffuse));
    let glow = ramp(0.5, 0.85, 0.92 * down + 0.3 * across);
    body.mix(colour.lighter(0.45), 0.8 * glow)
}

/// The reflection of a window, `size` units long, tilted along the upper left of a dome.
pub(crate) fn glint(canvas: &mut Canvas, finish: Finish, centre: Spot, size: f32) {
    if finish == Finish::Neon {
        return;
    }
    canvas.shade(|(x, y)| {
        let (x, y) = ((x - centre.0) / size, (y - centre.1) / size);
        let (along, out) = (0.85 * x - 0.52 * y, 0.52 * x + 0.85 * y);
        let reach = length(along, (out - 0.18 * along * along) * 2.2);
        (reach < 1.0).then(|| (Rgb::WHITE, 0.92 * ramp(1.0, 0.62, reach)))
    });
}

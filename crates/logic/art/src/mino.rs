//! Mino cells. Each piece has its own emblem, so that they differ in greyscale too.

use chainfall_rules::mino::Piece;
use tiny_skia::Path;

use crate::{
    Rgb,
    canvas::{Canvas, disc, gradient, line, polygon, rounded, solid},
    shape::{coverage, ramp, slab},
    skin::Finish,
};

/// A piece's cell, or garbage for `None`.
pub(crate) fn paint_block(canvas: &mut Canvas, piece: Option<Piece>, colour: Rgb, finish: Finish) {
    let pixel = canvas.pixel();
    canvas.shade(|(x, y)| {
        let distance = slab((x, y), (0.5, 0.5), 0.13);
        let within = |depth: f32| coverage(distance + depth, pixel);
        let shaded = match finish {
            Finish::Gloss => {
                // The bevel is lightest on top and darkest below, mitred at the corners.
                let upright = ramp(-0.06, 0.06, y.abs() - x.abs());
                let side = if x < 0.0 { colour.lighter(0.22) } else { colour.deeper(0.32) };
                let end = if y < 0.0 { colour.lighter(0.62) } else { colour.deeper(0.52) };
                let face = colour.lighter(0.16).mix(colour.deeper(0.14), ramp(-0.4, 0.4, y + 0.25 * x));
                let top = coverage(slab((x, y), (0.365, 0.365), 0.07), pixel);
                colour.deeper(0.9).mix(side.mix(end, upright).mix(face, top), within(pixel * 0.8))
            }
            Finish::Flat => {
                Rgb::INK.mix(colour.deeper(0.3 * coverage(0.3 - y, pixel)), within(pixel.max(0.04)))
            }
            Finish::Neon => {
                let core = colour.deeper(0.78 * ramp(0.06, 0.26, -distance));
                Rgb::INK.mix(core.lighter(0.65 * ramp(0.05, 0.0, (distance + 0.085).abs())), within(0.035))
            }
        };
        Some((shaded, within(0.0)))
    });
    if finish == Finish::Gloss {
        let sheen = gradient(-0.36, 0.02, &[(Rgb::WHITE, 0.34), (Rgb::WHITE, 0.02)]);
        canvas.fill(rounded((-0.36, -0.36), (0.36, 0.0), 0.07), &sheen);
    }
    let (ink, alpha) =
        if finish == Finish::Neon { (colour.lighter(0.3), 0.9) } else { (colour.deeper(0.7), 0.55) };
    canvas.stroke(emblem(piece), 0.075, &solid(ink, alpha));
}

fn emblem(piece: Option<Piece>) -> Option<Path> {
    const R: f32 = 0.16;
    match piece {
        Some(Piece::I) => line(&[(-R, 0.0), (R, 0.0)]),
        Some(Piece::O) => disc((0.0, 0.0), R),
        Some(Piece::T) => polygon(&[(0.0, -R), (R, 0.13), (-R, 0.13)]),
        Some(Piece::S) => line(&[(-R, 0.08), (0.0, -0.08), (R, 0.08)]),
        Some(Piece::Z) => line(&[(0.0, -R), (0.0, R), (0.0, 0.0), (-R, 0.0), (R, 0.0)]),
        Some(Piece::J) => polygon(&[(0.0, -0.18), (0.18, 0.0), (0.0, 0.18), (-0.18, 0.0)]),
        Some(Piece::L) => rounded((-0.14, -0.14), (0.14, 0.14), 0.02),
        None => line(&[(-0.2, -0.2), (0.2, 0.2), (0.0, 0.0), (0.2, -0.2), (-0.2, 0.2)]),
    }
}

/// White, to be tinted: the outline that shows where a piece will land.
pub(crate) fn paint_ghost(canvas: &mut Canvas) {
    let pixel = canvas.pixel();
    canvas.shade(|spot| {
        let distance = slab(spot, (0.47, 0.47), 0.12);
        let hollow = coverage(distance + pixel.max(0.075), pixel);
        Some((Rgb::WHITE, coverage(distance, pixel) * (1.0 - 0.9 * hollow)))
    });
}

//! The frame around a field, and the panels beside it. Lengths are in units of one mino cell.

use crate::{
    Picture, Rgb,
    canvas::{Canvas, gradient, rounded, solid},
    shape::{ramp, slab},
};

/// The width of the frame on each side of the field.
pub const RAIL: f32 = 0.72;
/// The width of the groove for a meter in the middle of each rail.
pub const GROOVE: f32 = 0.3;
/// The strip above the field in which pieces appear.
pub const HEAD: f32 = 1.0;
/// The part of the frame above that strip, which holds the tray.
pub const TRAY: f32 = 2.1;
/// The part of the frame below the field, which holds the score.
pub const FOOT: f32 = 2.05;
/// The gap between the tray's or the score's window and the edges of its part of the frame.
pub const LIP: f32 = 0.24;
/// Room around the frame for its glow.
pub const GLOW: f32 = 0.5;

/// The frame of a field of `columns` by `rows` cells, each `cell` pixels wide, with `unit` pixels to a
/// unit. It is centred on the field from side to side; the number is the pixels below the floor.
pub fn cabinet((columns, rows): (u32, u32), cell: u32, unit: f32, accent: Rgb, field: Rgb) -> (Picture, u32) {
    let pixels = |units: f32| (units * unit).ceil() as u32;
    let (left, top) = (pixels(RAIL + GLOW), pixels(HEAD + TRAY + GLOW));
    let size = (columns * cell + 2 * left, top + rows * cell + pixels(FOOT + GLOW));
    let mut canvas = Canvas::new(size.0, size.1, unit, (left as f32, top as f32));
    let pitch = cell as f32 / unit;
    let (width, height) = (columns as f32 * pitch, rows as f32 * pitch);

    paint_frame(&mut canvas, (-RAIL, -HEAD - TRAY), (width + RAIL, height + FOOT), accent);
    let mut window = |from, to, radius, low: Rgb| {
        canvas.stroke(rounded(from, to, radius), 0.12, &solid(accent.deeper(0.85), 1.0));
        canvas.fill(rounded(from, to, radius), &gradient(from.1, to.1, &[(field, 1.0), (low, 1.0)]));
    };
    let (side, warm) = (RAIL - LIP, field.mix(accent.deeper(0.6), 0.24));
    window((0.0, -HEAD), (width, height), 0.1, warm);
    window((-side, LIP - HEAD - TRAY), (width + side, -HEAD - LIP), 0.5, warm);
    window((-side, height + LIP), (width + side, height + FOOT - LIP), 0.5, warm);
    for middle in [-RAIL / 2.0, width + RAIL / 2.0] {
        let groove = rounded((middle - GROOVE / 2.0, -0.04), (middle + GROOVE / 2.0, height + 0.04), 0.08);
        canvas.fill(groove, &solid(field.mix(accent.deeper(0.9), 0.5), 1.0));
    }
    paint_grid(&mut canvas, (width, height), pitch, accent);
    (canvas.finish(), pixels(FOOT + GLOW))
}

fn paint_frame(canvas: &mut Canvas, from: (f32, f32), to: (f32, f32), accent: Rgb) {
    const CORNER: f32 = 0.72;
    let half = ((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0);
    canvas.shade(|(x, y)| {
        let distance = slab((x - from.0 - half.0, y - from.1 - half.1), half, CORNER);
        (distance > -0.1).then(|| (accent, 0.22 * ramp(GLOW, -0.1, distance).powi(2)))
    });
    let metal =
        [accent.lighter(0.4), accent, accent.deeper(0.25), accent, accent.deeper(0.4)].map(|it| (it, 1.0));
    canvas.fill(rounded(from, to, CORNER), &gradient(from.1, to.1, &metal));
    let edge = rounded((from.0 + 0.03, from.1 + 0.03), (to.0 - 0.03, to.1 - 0.03), CORNER);
    canvas.stroke(edge, 0.06, &gradient(from.1, to.1, &[(Rgb::WHITE, 0.9), (accent.lighter(0.6), 0.6)]));
}

/// Faint lines and alternating columns, by which the eye follows a piece down.
fn paint_grid(canvas: &mut Canvas, (width, height): (f32, f32), pitch: f32, accent: Rgb) {
    let (pixel, tint) = (canvas.pixel(), accent.lighter(0.5));
    let thickness = (0.025 / pixel).ceil() * pixel;
    canvas.shade(|(x, y)| {
        if !(0.0..width).contains(&x) || !(-HEAD..height).contains(&y) {
            return None;
        }
        if y < 0.0 {
            let skyline = y > -2.0 * thickness && (x * 2.0 + 0.25).fract() < 0.5;
            return Some(if skyline { (tint, 0.5) } else { (Rgb([0.0; 3]), 0.45) });
        }
        let on_line =
            (x > pitch / 2.0 && x % pitch < thickness) || (y > pitch / 2.0 && y % pitch < thickness);
        Some((tint, if on_line { 0.075 } else { 0.018 * ((x / pitch) as u32 % 2) as f32 }))
    });
}

/// A dark box with a thin border. A `header` above 0 is the height of a coloured band along its top.
/// All lengths are in pixels.
pub fn panel((width, height): (u32, u32), radius: u32, header: u32, accent: Rgb, fill: Rgb) -> Picture {
    let mut canvas = Canvas::new(width, height, 1.0, (0.0, 0.0));
    let (width, height, radius, header) = (width as f32, height as f32, radius as f32, header as f32);
    let border = (radius / 7.0).round().max(1.0);
    let body = gradient(0.0, height, &[(fill, 0.97), (fill.mix(accent.deeper(0.6), 0.2), 0.95)]);
    canvas.fill(rounded((0.0, 0.0), (width, height), radius), &body);
    canvas.shade(|(x, y)| {
        let inside = slab((x - width / 2.0, y - height), (width / 2.0, height), radius);
        (y < header).then(|| (accent.lighter(0.4).mix(accent, y / header), 0.5 - inside))
    });
    let edge = rounded((border / 2.0, border / 2.0), (width - border / 2.0, height - border / 2.0), radius);
    canvas.stroke(
        edge,
        border,
        &gradient(0.0, height, &[(accent.lighter(0.3), 1.0), (accent.deeper(0.3), 1.0)]),
    );
    canvas.finish()
}

/// A white box with round corners, to be tinted. All lengths are in pixels.
pub fn tablet((width, height): (u32, u32), radius: u32) -> Picture {
    let mut canvas = Canvas::new(width, height, 1.0, (0.0, 0.0));
    canvas.fill(rounded((0.0, 0.0), (width as f32, height as f32), radius as f32), &solid(Rgb::WHITE, 1.0));
    canvas.finish()
}

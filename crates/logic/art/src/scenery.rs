//! The picture behind everything. Its unit is the window's height, with `x` measured from the middle.

use crate::{
    Picture, Rgb,
    canvas::{Canvas, Spot, disc, gradient, line, polygon, solid},
    shape::{length, ramp},
    skin::{Background, Scenery},
};

const HORIZON: f32 = 0.8;

/// The background for a window of this many pixels.
pub fn background(width: u32, height: u32, colours: &Background) -> Picture {
    let mut canvas = Canvas::new(width, height, height as f32, (width as f32 / 2.0, 0.0));
    let reach = width as f32 / height.max(1) as f32 / 2.0;
    canvas.shade(|(x, y)| {
        let sky =
            colours.top.mix(colours.middle, ramp(-0.05, 0.58, y)).mix(colours.horizon, ramp(0.42, 0.9, y));
        let sky = match colours.scenery {
            Scenery::Aurora => aurora(sky, (x, y), colours),
            Scenery::Sunset => sunset(sky, (x, y), colours),
            _ => sky,
        };
        // A little noise hides the bands of a slow gradient.
        let grain = (chance((x * 4096.0) as i32, (y * 4096.0) as i32) - 0.5) / 200.0;
        Some((Rgb(sky.0.map(|channel| channel + grain)), 1.0))
    });
    match colours.scenery {
        Scenery::Aurora => {
            paint_stars(&mut canvas, reach);
            paint_mountains(&mut canvas, reach, colours);
            paint_forest(&mut canvas, reach, colours.land);
        }
        Scenery::Sunset => {
            paint_stars(&mut canvas, reach);
            paint_grid(&mut canvas, reach, colours);
        }
        _ => {}
    }
    canvas.finish()
}

/// A number from 0 to 1 that looks random and is always the same.
fn chance(a: i32, b: i32) -> f32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth hills from 0 to 1, about one a unit.
fn wave(x: f32, seed: i32) -> f32 {
    let x = x + 1000.0;
    let (from, to) = (chance(x as i32, seed), chance(x as i32 + 1, seed));
    from + (to - from) * ramp(0.0, 1.0, x - x as i32 as f32)
}

fn aurora(mut sky: Rgb, (x, y): Spot, colours: &Background) -> Rgb {
    for (seed, height, slope, strength) in [(3, 0.36, -0.16, 0.5), (11, 0.2, 0.12, 0.3)] {
        let above = height + slope * x + 0.2 * wave(x * 2.4, seed) - y;
        if !(-0.05..0.42).contains(&above) {
            continue;
        }
        let across = x + 0.22 * y;
        let rays = 0.55 + 0.3 * wave(across * 22.0, seed + 1) + 0.15 * wave(across * 70.0, seed + 2);
        let curtain = ramp(-0.05, 0.02, above) * ramp(0.42 * rays, -0.04, above);
        let light = colours.glow.mix(colours.horizon.lighter(0.1), ramp(0.02, 0.24, above));
        sky = sky.lit(light, strength * curtain * rays * (0.45 + 0.75 * wave(x * 3.1, seed + 3)));
    }
    sky
}

fn sunset(sky: Rgb, (x, y): Spot, colours: &Background) -> Rgb {
    let distance = length(x, y - 0.66) - 0.3;
    let slits = ramp(-0.04, 0.04, ((y * 26.0).fract() - 0.5).abs() * 2.0 - ramp(0.5, 0.95, y) + 0.04);
    let sun = colours.glow.mix(colours.horizon, ramp(0.3, 0.85, y));
    sky.lit(colours.horizon, 0.25 * ramp(0.35, -0.1, distance))
        .mix(sun, 0.6 * ramp(0.002, -0.002, distance) * slits)
}

fn paint_stars(canvas: &mut Canvas, reach: f32) {
    for star in 0..(reach * 320.0) as i32 {
        let (x, y) = ((chance(star, 1) * 2.0 - 1.0) * reach, chance(star, 2).powf(1.4) * 0.7);
        let size = 0.0007 + 0.0016 * chance(star, 3).powi(5);
        let light = solid(Rgb::WHITE, (0.35 + 0.65 * chance(star, 4)) * ramp(0.75, 0.3, y));
        canvas.fill(disc((x, y), size), &light);
        if size > 0.0019 {
            let ray = size * 3.5;
            canvas.stroke(
                line(&[(x - ray, y), (x + ray, y), (x, y), (x, y - ray), (x, y + ray)]),
                0.0007,
                &light,
            );
        }
    }
}

fn paint_mountains(canvas: &mut Canvas, reach: f32, colours: &Background) {
    for (seed, base, height, depth) in
        [(21, 0.83, 0.24, 0.42), (33, 0.89, 0.18, 0.68), (47, 0.95, 0.11, 0.88)]
    {
        let crag = |x: f32, seed| 1.0 - (2.0 * wave(x, seed) - 1.0).abs();
        let ridge = |x: f32| {
            0.68 * crag(x * 2.6, seed) + 0.24 * crag(x * 8.0, seed + 1) + 0.08 * crag(x * 23.0, seed + 2)
        };
        let steps = (reach * 55.0) as i32 + 1;
        let skyline = (-steps..=steps).map(|step| step as f32 / 55.0).map(|x| (x, base - height * ridge(x)));
        let corners: Vec<_> = skyline.chain([(reach + 0.1, 1.1), (-reach - 0.1, 1.1)]).collect();
        let rock = colours.horizon.mix(colours.middle, 0.7).mix(colours.land, depth);
        let mist = rock.mix(colours.horizon, 0.5 * (1.0 - depth) + 0.1);
        canvas.fill(
            polygon(&corners),
            &gradient(base - height * 0.7, base + 0.04, &[(rock, 1.0), (mist, 1.0)]),
        );
    }
}

fn paint_forest(canvas: &mut Canvas, reach: f32, land: Rgb) {
    let trees = (reach * 60.0) as i32 + 1;
    for tree in -trees..=trees {
        let x = (tree as f32 + chance(tree, 5)) / 60.0;
        let height = (0.035 + 0.05 * chance(tree, 6)) * (0.7 + 1.3 * (x / reach).powi(2));
        for tier in [0.0, 0.2, 0.42] {
            let (tip, half) = (1.0 - height * (1.0 - tier), height * (0.13 + 0.3 * tier));
            let foot = tip + height * (0.4 + 0.5 * tier);
            canvas.fill(polygon(&[(x, tip), (x + half, foot), (x - half, foot)]), &solid(land, 1.0));
        }
    }
}

fn paint_grid(canvas: &mut Canvas, reach: f32, colours: &Background) {
    let ground = [(-reach, HORIZON), (reach, HORIZON), (reach, 1.0), (-reach, 1.0)];
    let haze = colours.land.mix(colours.horizon, 0.45);
    canvas.fill(polygon(&ground), &gradient(HORIZON, 0.93, &[(haze, 1.0), (colours.land, 1.0)]));
    let light =
        gradient(HORIZON, 1.0, &[(colours.horizon.lighter(0.3), 0.25), (colours.horizon.lighter(0.2), 0.9)]);
    let rails = (reach * 25.0) as i32 + 1;
    for x in (-rails..=rails).map(|rail| rail as f32 / 25.0) {
        canvas.stroke(line(&[(x, HORIZON), (x * 5.0, 1.0)]), 0.002, &light);
    }
    for y in (0..8).map(|row| HORIZON + (1.0 - HORIZON) * (row as f32 / 7.5).powi(2)) {
        canvas.stroke(line(&[(-reach, y), (reach, y)]), 0.002, &light);
    }
}

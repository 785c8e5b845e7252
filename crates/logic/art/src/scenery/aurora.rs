//! Northern lights over mountains.

use super::{
    noise::{chance, crag, wave},
    stage::Stage,
};
use crate::{
    Rgb,
    canvas::{Canvas, Spot, gradient, polygon, solid},
    shape::ramp,
    skin::Background,
};

pub(super) fn paint(stage: &mut Stage) {
    stage.stars();
    paint_mountains(&mut stage.canvas, stage.reach, &stage.colours);
    paint_forest(&mut stage.canvas, stage.reach, stage.colours.land);
}

pub(super) fn sky(mut sky: Rgb, (x, y): Spot, colours: &Background) -> Rgb {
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

fn paint_mountains(canvas: &mut Canvas, reach: f32, colours: &Background) {
    for (seed, base, height, depth) in
        [(21, 0.83, 0.24, 0.42), (33, 0.89, 0.18, 0.68), (47, 0.95, 0.11, 0.88)]
    {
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

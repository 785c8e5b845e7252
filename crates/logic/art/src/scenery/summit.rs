//! An observatory on a peak above the clouds.

use super::{
    noise::wave,
    stage::{Stage, standing},
};
use crate::{
    Rgb,
    canvas::{Spot, disc, line, oval, polygon, rounded, solid},
    shape::ramp,
    skin::Background,
};

/// The Milky Way.
pub(super) fn sky(sky: Rgb, (x, y): Spot, colours: &Background) -> Rgb {
    let off = y - 0.3 - 0.32 * x + 0.06 * (wave(x * 5.0, 2) - 0.5);
    let dust = 0.7 + 0.3 * wave(off * 30.0 + 2.0 * wave(x * 8.0, 3), 4);
    sky.lit(colours.horizon, 0.42 * dust * ramp(0.22, -0.03, off.abs()))
}

pub(super) fn paint(stage: &mut Stage) {
    let Background { middle, horizon, glow, land, .. } = stage.colours;
    stage.stars();
    let moon = (0.55 * stage.reach, 0.19);
    stage.orb(moon, 0.06);
    for (x, y, size) in [(-0.02, -0.018, 0.013), (0.022, 0.01, 0.009), (-0.006, 0.03, 0.007)] {
        stage.tint(disc((moon.0 + x, moon.1 + y), size), middle, 0.16);
    }
    // The five brightest stars of Lyra.
    let at = standing((-0.6 * stage.reach, 0.33), 0.05);
    let lyre = [at(1.2, 4.0), at(0.3, 3.0), at(-0.8, 2.5), at(-1.3, 0.0), at(-0.3, 0.4), at(0.3, 3.0)];
    stage.canvas.stroke(line(&lyre), 0.0014, &solid(glow, 0.3));
    for &star in &lyre[..5] {
        stage.glow(star, 0.018, glow, 0.5);
        stage.fill(disc(star, 0.003), glow);
    }

    clouds(stage, 0.82, 0.035, 3, horizon.mix(glow, 0.16));
    for (x, dice) in stage.scatter(0.3, 5).filter(|(_, dice)| dice.thing != 0) {
        mountain(stage, (x, dice.roll(1, 0.6, 0.72)), 0.3, middle.mix(horizon, 0.25));
    }
    clouds(stage, 0.9, 0.048, 6, horizon.mix(glow, 0.08));
    stage.glow((0.0, 0.56), 0.25, horizon, 0.5);
    mountain(stage, (0.0, 0.55), 0.5, land.mix(middle, 0.55));
    observatory(stage, (0.0, 0.635), 0.075);
    clouds(stage, 0.98, 0.06, 7, horizon.mix(middle, 0.2));
    clouds(stage, 1.06, 0.07, 8, horizon.mix(middle, 0.6));
}

fn clouds(stage: &mut Stage, y: f32, size: f32, seed: i32, top: Rgb) {
    let bottom = top.mix(stage.colours.middle, 0.55);
    for (x, dice) in stage.scatter(size * 2.6, seed) {
        stage.cloud((x, y + dice.roll(1, 0.0, 0.4) * size), size * dice.roll(2, 0.8, 1.2), top, bottom);
    }
    stage.fill(stage.band(1.2, |_| y - 0.1 * size), bottom);
}

fn mountain(stage: &mut Stage, tip: Spot, size: f32, rock: Rgb) {
    let at = standing(tip, size);
    let shape = |corners: &[Spot]| polygon(&corners.iter().map(|&(x, y)| at(x, -y)).collect::<Vec<_>>());
    let snow = rock.mix(stage.colours.horizon.lighter(0.45), 0.55);
    stage.fill(
        shape(&[
            (0.0, 0.0),
            (0.2, 0.26),
            (0.27, 0.45),
            (0.4, 0.55),
            (0.7, 1.0),
            (-0.72, 1.0),
            (-0.45, 0.62),
            (-0.3, 0.5),
            (-0.2, 0.24),
        ]),
        rock,
    );
    stage.fill(
        shape(&[
            (0.0, 0.0),
            (0.2, 0.26),
            (0.27, 0.45),
            (0.17, 0.37),
            (0.1, 0.47),
            (0.02, 0.35),
            (-0.08, 0.45),
            (-0.14, 0.34),
            (-0.26, 0.4),
            (-0.2, 0.24),
        ]),
        snow,
    );
    let shade = shape(&[
        (0.0, 0.0),
        (0.02, 0.35),
        (-0.06, 0.55),
        (0.08, 0.72),
        (0.0, 1.0),
        (-0.72, 1.0),
        (-0.45, 0.62),
        (-0.3, 0.5),
        (-0.2, 0.24),
    ]);
    stage.tint(shade, stage.colours.land, 0.4);
}

fn observatory(stage: &mut Stage, foot: Spot, size: f32) {
    let Background { middle, horizon, glow, land, .. } = stage.colours;
    let (at, wall) = (standing(foot, size), land.mix(middle, 0.8));
    stage.fade(
        disc(at(0.0, 0.95), 0.85 * size),
        (foot.1 - 1.8 * size, horizon.lighter(0.35)),
        (foot.1 - 0.8 * size, horizon),
    );
    stage.fill(oval(at(0.32, 1.25), 0.17 * size, 0.44 * size), land);
    for (from, to, half, shade) in [(0.0, 0.5, 0.11, 0.5), (0.45, 0.95, 0.17, 0.35), (0.9, 1.08, 0.23, 0.15)]
    {
        let on = |out: f32, side: f32| at(0.3 + 0.75 * out - 0.66 * side, 1.25 + 0.66 * out + 0.75 * side);
        let tube = [on(from, -half), on(to, -half), on(to, half), on(from, half)];
        stage.fill(polygon(&tube), glow.mix(middle, shade));
    }
    stage.fill(rounded(at(-0.88, 0.9), at(0.88, 0.0), 0.0), wall);
    for y in [0.9, 0.04] {
        stage.stroke(line(&[at(-0.96, y), at(0.96, y)]), 0.13 * size, horizon.lighter(0.2));
    }
    for x in [-0.52, 0.0, 0.52] {
        stage.glow(at(x, 0.45), 0.45 * size, glow, 0.35);
        stage.fill(rounded(at(x - 0.1, 0.66), at(x + 0.1, 0.26), 0.09 * size), glow);
    }
}

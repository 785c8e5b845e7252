//! Hills and a windmill, in the evening.

use std::f32::consts::FRAC_PI_2;

use super::{
    noise::wave,
    stage::{Stage, standing},
};
use crate::{
    Rgb,
    canvas::{Spot, arc, disc, line, oval, polygon, rounded},
    skin::Background,
};

const GRASS: Rgb = Rgb::hex(0x4fa83c);
const PETALS: [Rgb; 3] = [Rgb::hex(0xe8d070), Rgb::hex(0xe088a8), Rgb::hex(0xc8d4e0)];

pub(super) fn paint(stage: &mut Stage) {
    let Background { middle, horizon, glow, land, .. } = stage.colours;
    stage.orb((-0.52 * stage.reach, 0.69), 0.055);
    for (x, dice) in stage.scatter(0.27, 2) {
        let y = dice.pick(&[0.17, 0.42, 0.27, 0.52, 0.12]) + dice.roll(1, -0.03, 0.03);
        let sky = stage.colours.top.mix(middle, 0.25 + 1.4 * y);
        stage.cloud(
            (x, y),
            dice.roll(2, 0.042, 0.075),
            sky.lighter(0.1),
            sky.mix(horizon.lighter(0.2), 0.15 + 0.5 * y),
        );
    }

    let far = |x: f32| 0.78 - 0.09 * wave(x * 2.6, 14);
    let haze = middle.mix(GRASS, 0.3);
    stage.fade(stage.band(1.1, far), (0.68, haze.mix(land, 0.25)), (0.85, haze.mix(horizon, 0.3)));

    let knoll = |x: f32| 0.81 - 0.045 * (x * 5.2 - 0.2).cos();
    let green = land.mix(GRASS, 0.55);
    for (x, dice) in stage.scatter(0.13, 4).filter(|(x, dice)| x.abs() > 0.15 && dice.roll(2, 0.0, 1.0) < 0.7)
    {
        tree(stage, (x, knoll(x) + 0.008), dice.roll(1, 0.05, 0.1), land.mix(green, 0.45));
    }
    windmill(stage, (0.04, knoll(0.04) + 0.012), 0.25);
    stage.fade(stage.band(1.1, knoll), (0.76, green.mix(glow, 0.14)), (0.93, land.mix(green, 0.4)));

    let near = |x: f32| 0.9 + 0.028 * (x * 4.0 + 0.9).sin();
    fence(stage, near, land.mix(horizon, 0.55));
    stage.fade(stage.band(1.1, near), (0.87, land.mix(green, 0.6)), (1.0, land));
    for (x, dice) in stage.scatter(0.008, 6) {
        let tip = (x + dice.roll(1, -0.015, 0.015), dice.roll(2, 0.95, 0.985));
        stage.fill(polygon(&[(x - 0.004, 1.0), tip, (x + 0.004, 1.0)]), land.deeper(0.3));
    }
    for (x, dice) in stage.scatter(0.04, 7) {
        let (y, size) = (dice.roll(1, near(x) + 0.015, 0.985), dice.roll(2, 0.003, 0.006));
        stage.stroke(arc((x, y), (x - 0.005, y + 0.015), (x, y + 0.03)), 0.002, green);
        for (sin, cos) in (0..5).map(|petal| (petal as f32 * 1.257 + x).sin_cos()) {
            stage.fill(
                disc((x + sin * size * 1.2, y + cos * size * 1.2), size * 0.8),
                dice.pick(&PETALS).mix(land, 0.2),
            );
        }
        stage.fill(disc((x, y), size * 0.65), horizon.deeper(0.2));
    }
    stage.motes(0.06, (0.55, 0.95), glow);
}

fn tree(stage: &mut Stage, foot: Spot, size: f32, leaves: Rgb) {
    let at = standing(foot, size);
    stage.stroke(line(&[foot, at(0.0, 0.5)]), 0.1 * size, stage.colours.land);
    for (x, y, radius) in [(0.0, 0.75, 0.3), (-0.22, 0.5, 0.25), (0.22, 0.52, 0.26)] {
        let lit = leaves.mix(stage.colours.glow, 0.14);
        stage.fade(disc(at(x, y), radius * size), (foot.1 - size, lit), (foot.1 - 0.35 * size, leaves));
    }
}

fn fence(stage: &mut Stage, ground: impl Fn(f32) -> f32, wood: Rgb) {
    for x in stage.scatter(0.05, 5).map(|(_, dice)| dice.thing as f32 * 0.05).filter(|x| x.abs() > 0.12) {
        let next = x + 0.05 * x.signum();
        stage.stroke(line(&[(x, ground(x)), (x, ground(x) - 0.036)]), 0.006, wood);
        for rail in [0.013, 0.027] {
            stage.stroke(line(&[(x, ground(x) - rail), (next, ground(next) - rail)]), 0.003, wood);
        }
    }
}

fn windmill(stage: &mut Stage, foot: Spot, size: f32) {
    let Background { horizon, glow, land, .. } = stage.colours;
    let at = standing(foot, size);
    let (wall, wood) = (horizon.mix(PETALS[2], 0.45), Rgb::hex(0x582c28).mix(land, 0.25));
    stage.fill(
        polygon(&[at(-0.27, 0.0), at(-0.16, 0.86), at(0.16, 0.86), at(0.27, 0.0)]),
        wall.mix(wood, 0.7),
    );
    stage.fill(
        polygon(&[at(-0.27, 0.0), at(-0.16, 0.86), at(0.04, 0.86), at(0.07, 0.0)]),
        wall.mix(wood, 0.4),
    );
    stage.fill(oval(at(0.0, 0.9), 0.2 * size, 0.17 * size), wood.mix(PETALS[1], 0.2));
    stage.fill(rounded(at(-0.07, 0.24), at(0.07, -0.1), size), wood);
    stage.glow(at(0.0, 0.45), 0.18 * size, glow, 0.5);
    stage.fill(rounded(at(-0.035, 0.51), at(0.035, 0.39), size), glow);
    for (sin, cos) in (0..4).map(|sail| (0.6 + sail as f32 * FRAC_PI_2).sin_cos()) {
        let on = |out: f32, side: f32| at(out * cos - side * sin, 0.9 + out * sin + side * cos);
        stage.tint(
            polygon(&[on(0.16, 0.0), on(0.74, 0.0), on(0.74, 0.19), on(0.16, 0.14)]),
            horizon.lighter(0.4),
            0.55,
        );
        stage.stroke(line(&[on(0.0, 0.0), on(0.78, 0.0)]), 0.028 * size, wood);
        stage.stroke(line(&[on(0.16, 0.14), on(0.74, 0.19)]), 0.01 * size, wood);
        for out in (0..6).map(|slat| 0.16 + 0.116 * slat as f32) {
            stage.stroke(line(&[on(out, 0.0), on(out, 0.126 + 0.086 * out)]), 0.01 * size, wood);
        }
    }
    stage.fill(disc(at(0.0, 0.9), 0.045 * size), wood);
}

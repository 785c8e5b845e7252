//! Roofs, stalls and lanterns, at dusk.

use super::stage::{Stage, standing};
use crate::{
    Rgb,
    canvas::{Spot, disc, line, oval, polygon, rounded},
    skin::Background,
};

const CLOTHS: [Rgb; 3] = [Rgb::hex(0xd83848), Rgb::hex(0x209890), Rgb::hex(0xd87828)];
const STALL_GAP: f32 = 0.235;

pub(super) fn paint(stage: &mut Stage) {
    let Background { middle, horizon, glow, land, .. } = stage.colours;
    stage.stars();
    let haze = middle.mix(horizon, 0.3).mix(land, 0.2);
    for (x, dice) in stage.scatter(0.085, 3) {
        storey(
            stage,
            (x, dice.roll(1, 0.69, 0.78)),
            dice.roll(2, 0.04, 0.055),
            haze,
            haze.mix(land, 0.2),
            0.3,
        );
    }
    stage.glow((0.0, 0.62), 0.36, horizon, 0.55);
    let wall = middle.mix(land, 0.45);
    stage.stroke(line(&[(0.0, 0.33), (0.0, 0.42)]), 0.005, land.mix(middle, 0.2));
    for floor in 0..5 {
        let floor = floor as f32;
        storey(stage, (0.0, 0.44 + 0.076 * floor), 0.05 + 0.013 * floor, wall, land.mix(middle, 0.2), 0.85);
    }
    for (x, dice) in stage.scatter(0.19, 5).filter(|(x, _)| x.abs() > 0.12) {
        let y = dice.roll(1, 0.74, 0.8) - 0.16 * x.abs().min(1.0).powi(2);
        storey(stage, (x, y), 0.072, wall, land, 0.75);
        storey(stage, (x, y + 0.095), 0.088, wall, land, 0.75);
    }
    stage.fade(stage.band(1.1, |_| 0.94), (0.94, land.mix(glow, 0.16)), (1.0, land));
    for (_, dice) in stage.scatter(STALL_GAP, 7) {
        stall(stage, ((dice.thing as f32 + 0.5) * STALL_GAP, 0.975), dice.pick(&CLOTHS));
    }
    lanterns(stage, 0.17, 0.9, 0.31, 0.014);
    lanterns(stage, 0.02, 1.3, -0.24, 0.024);
}

/// A swept roof with its eaves at `eaves`, over a wall that runs to the ground.
fn storey(stage: &mut Stage, eaves: Spot, half: f32, wall: Rgb, tiles: Rgb, light: f32) {
    let at = standing(eaves, half);
    stage.fill(rounded(at(-0.72, 0.1), (eaves.0 + 0.72 * half, 1.1), 0.0), wall);
    for x in [-0.42, 0.0, 0.42] {
        let window = rounded(at(x - 0.11, -0.14), at(x + 0.11, -0.48), 0.04 * half);
        stage.fill(window, wall.mix(stage.colours.glow, light));
    }
    let slope =
        [(0.3, 0.6), (0.48, 0.38), (0.74, 0.22), (1.0, 0.17), (1.24, 0.24), (1.08, 0.05), (0.85, 0.0)];
    let right = slope.into_iter().map(|(x, y)| at(x, y));
    let corners: Vec<_> = right.chain(slope.into_iter().rev().map(|(x, y)| at(-x, y))).collect();
    stage.fill(polygon(&corners), tiles);
}

fn stall(stage: &mut Stage, foot: Spot, cloth: Rgb) {
    let Background { glow, land, .. } = stage.colours;
    let at = standing(foot, 0.1);
    stage.fade(
        rounded(at(-0.85, 0.9), at(0.85, 0.0), 0.0),
        (foot.1 - 0.09, land.mix(glow, 0.7)),
        (foot.1, land.mix(cloth, 0.3)),
    );
    for (index, x) in [-0.6, -0.36, -0.12, 0.12, 0.36, 0.6].into_iter().enumerate() {
        stage.fill(disc(at(x, 0.38), 0.011), CLOTHS[index / 2].mix(land, 0.35));
    }
    stage.fill(rounded(at(-0.92, 0.35), at(0.92, 0.0), 0.003), land.mix(cloth, 0.14));
    for x in [-0.85, 0.85] {
        stage.stroke(line(&[at(x, 0.0), at(x, 0.9)]), 0.006, land);
    }
    for stripe in 0..8 {
        let (left, right) = (stripe as f32 / 4.0 - 1.0, stripe as f32 / 4.0 - 0.75);
        let colour = if stripe % 2 == 0 { cloth } else { glow.lighter(0.6) }.mix(land, 0.38);
        stage.fill(disc(at(left + 0.125, 0.88), 0.0125), colour);
        stage.fill(
            polygon(&[at(left, 0.88), at(0.8 * left, 1.2), at(0.8 * right, 1.2), at(right, 0.88)]),
            colour.mix(land, 0.2),
        );
    }
}

/// A cord that is tied at the height `top` once every `span`.
fn lanterns(stage: &mut Stage, top: f32, span: f32, shift: f32, size: f32) {
    let Background { glow, land, .. } = stage.colours;
    let cord = |x: f32| top + 0.11 * (1.0 - (2.0 * (x / span + shift).rem_euclid(1.0) - 1.0).powi(2));
    let points: Vec<_> = stage.scatter(0.01, 0).map(|(x, _)| (x, cord(x))).collect();
    stage.stroke(line(&points), 0.1 * size, land.mix(glow, 0.2));
    for (_, dice) in stage.scatter(size * 6.5, 9) {
        let x = dice.thing as f32 * size * 6.5;
        let (y, paper) = (cord(x) + 1.2 * size, dice.pick(&[CLOTHS[0], CLOTHS[2]]));
        let at = standing((x, y), size);
        stage.glow((x, y), 3.4 * size, paper.mix(glow, 0.4), 0.42);
        stage.stroke(line(&[at(0.0, 1.2), at(0.0, -1.8)]), 0.14 * size, paper);
        stage.fill(rounded(at(-0.42, 1.05), at(0.42, -1.05), 0.1 * size), land.mix(glow, 0.3));
        for (wide, heat) in [(1.0, 0.0), (0.7, 0.25), (0.3, 0.55)] {
            stage.fill(oval((x, y), wide * size, 0.88 * size), paper.mix(glow, heat));
        }
    }
}

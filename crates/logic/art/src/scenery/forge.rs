//! An anvil in a cave of lava.

use super::{
    noise::{crag, wave},
    stage::{Stage, standing},
};
use crate::{
    canvas::{Spot, gradient, line, oval, polygon},
    skin::Background,
};

const LAKE: f32 = 0.84;

pub(super) fn paint(stage: &mut Stage) {
    let Background { top, middle, horizon, glow, land, .. } = stage.colours;
    for (x, dice) in stage.scatter(0.22, 2) {
        let (waist, slim) = (dice.roll(1, 0.35, 0.55), dice.roll(2, 0.012, 0.035));
        let half =
            |y: f32, seed| slim + 0.45 * (y - waist).powi(2) + 0.016 * wave(y * 16.0, dice.thing + seed);
        stage.fade(column(x, 0.0, half), (0.2, top.mix(middle, 0.2)), (LAKE, middle.mix(horizon, 0.3)));
    }
    for (x, dice) in stage.scatter(0.62, 5).filter(|(_, dice)| dice.thing != 0) {
        fall(stage, x, dice.roll(1, 0.3, 0.45));
    }
    stage.glow((0.0, 0.72), 0.34, horizon.mix(glow, 0.4), 0.65);
    let shore = |x: f32| LAKE - 0.07 * crag(x * 6.0, 8) * wave(x * 3.0, 9) - 0.012 * crag(x * 25.0, 7);
    stage.fade(stage.band(1.1, shore), (0.76, middle.mix(land, 0.3)), (LAKE, middle.mix(horizon, 0.4)));

    stage.fade(stage.band(1.1, |_| LAKE), (LAKE, horizon.mix(glow, 0.4)), (0.96, horizon.deeper(0.25)));
    for (x, dice) in stage.scatter(0.022, 11) {
        let y = dice.roll(1, LAKE + 0.008, 0.98);
        let (size, colour) = (0.012 + 0.35 * (y - LAKE), dice.pick(&[middle, glow, middle]));
        stage.tint(oval((x, y), size, 0.09 * size), colour, 0.5);
    }
    anvil(stage, (0.0, 0.79), 0.125);

    let floor = |x: f32| 1.0 - (0.03 + 0.13 * x.abs().min(1.0).powi(2)) * (0.45 + 0.55 * crag(x * 8.0, 13));
    stage.fill(stage.band(1.1, |x| floor(x) - 0.004), horizon.mix(glow, 0.3));
    stage.fill(stage.band(1.1, floor), land);
    for (x, dice) in stage.scatter(0.33, 14).filter(|(_, dice)| dice.thing != 0) {
        chain(stage, x * 0.6, dice.roll(1, 12.0, 22.0) as i32);
    }
    for (x, dice) in stage.scatter(0.05, 15) {
        let long = 0.05 + dice.roll(1, 0.1, 1.0).powi(2) * (0.12 + 0.16 * x.abs().min(1.0));
        let spike = [
            (x - 0.045, 0.0),
            (x - 0.014, 0.55 * long),
            (x, long),
            (x + 0.018, 0.45 * long),
            (x + 0.045, 0.0),
        ];
        stage.fade(polygon(&spike), (0.03, land), (long, middle.mix(horizon, 0.3)));
    }
    stage.motes(0.025, (0.25, 0.92), glow);
}

/// From `top` down to the lake. `half` gives its reach at a height, with another seed for each side.
fn column(x: f32, top: f32, half: impl Fn(f32, i32) -> f32) -> Option<tiny_skia::Path> {
    let heights = (0..=40).map(|step| top + (LAKE - top) * step as f32 / 40.0);
    let left = heights.clone().map(|y| (x - half(y, 0), y));
    polygon(&left.chain(heights.rev().map(|y| (x + half(y, 50), y))).collect::<Vec<_>>())
}

fn fall(stage: &mut Stage, x: f32, top: f32) {
    let Background { middle, horizon, glow, land, .. } = stage.colours;
    let cliff = |y: f32, seed| (0.11 + 0.04 * crag(y * 12.0, seed)) * (0.5 + 3.0 * (y - top).powi(2));
    stage.fade(column(x, 0.0, cliff), (top, land.mix(middle, 0.2)), (LAKE, middle));
    stage.fill(oval((x, top), 0.034, 0.04), land);
    stage.glow((x, top + 0.02), 0.09, horizon, 0.6);
    stage.glow((x, 0.72), 0.24, horizon, 0.6);
    for (wide, colour) in
        [(0.03, horizon), (0.019, horizon.mix(glow, 0.45)), (0.006, horizon.mix(glow, 0.85))]
    {
        let half = |y: f32, seed| wide * (0.55 + (y - top) + 0.35 * wave(y * 14.0 + wide * 99.0, seed));
        stage
            .canvas
            .fill(column(x, top - 0.012, half), &gradient(top, LAKE, &[(colour, 0.7), (colour, 1.0)]));
    }
}

fn anvil(stage: &mut Stage, foot: Spot, size: f32) {
    let Background { middle, horizon, glow, land, .. } = stage.colours;
    let at = standing(foot, size);
    let shape = |corners: &[Spot]| polygon(&corners.iter().map(|&(x, y)| at(x, y)).collect::<Vec<_>>());
    stage.tint(oval(at(0.0, -0.9), 1.6 * size, 0.12 * size), glow, 0.7);
    let rock = [
        (-1.4, -0.9),
        (-1.1, -0.45),
        (-0.95, -0.1),
        (-0.7, 0.02),
        (0.75, 0.02),
        (1.05, -0.3),
        (1.4, -0.9),
        (0.0, -0.97),
    ];
    stage.fade(shape(&rock), (foot.1, land), (foot.1 + size, middle.mix(horizon, 0.25)));
    let iron = [
        (-0.6, 0.0),
        (-0.55, 0.14),
        (-0.3, 0.24),
        (-0.22, 0.42),
        (-0.36, 0.56),
        (-0.75, 0.64),
        (-1.15, 0.88),
        (-0.5, 0.9),
        (-0.5, 0.96),
        (0.88, 0.96),
        (0.88, 0.74),
        (0.48, 0.6),
        (0.3, 0.42),
        (0.38, 0.24),
        (0.62, 0.14),
        (0.66, 0.0),
    ];
    stage.fade(shape(&iron), (foot.1 - size, land.lighter(0.14)), (foot.1, land));
    stage.stroke(line(&[at(-0.48, 0.95), at(0.86, 0.95)]), 0.025 * size, horizon);
    stage.glow(at(0.2, 1.02), 0.7 * size, glow, 0.6);
    stage.fill(shape(&[(-0.08, 0.96), (-0.02, 1.1), (0.42, 1.1), (0.48, 0.96)]), glow);
}

fn chain(stage: &mut Stage, x: f32, links: i32) {
    let iron = stage.colours.middle.mix(stage.colours.horizon, 0.22);
    for link in 0..links {
        let wide = if link % 2 == 0 { 0.008 } else { 0.001 };
        stage.stroke(oval((x, 0.02 * link as f32), wide, 0.013), 0.004, iron);
    }
}

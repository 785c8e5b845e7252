//! Peaks of ice round a still sea, under a low sun.

use super::{
    noise::{Dice, wave},
    stage::{Stage, standing},
};
use crate::{
    Rgb,
    canvas::{Spot, arc, disc, line, oval, polygon, rounded, solid},
    skin::Background,
};

const SHORE: f32 = 0.78;
const ICE: Rgb = Rgb::hex(0x78c4e8);

pub(super) fn paint(stage: &mut Stage) {
    let Background { top, middle, horizon, glow, land, .. } = stage.colours;
    let sun = (0.0, 0.66);
    stage.orb(sun, 0.05);
    for (width, opacity) in [(0.03, 0.04), (0.014, 0.05), (0.004, 0.08)] {
        stage.canvas.stroke(disc(sun, 0.25), width, &solid(glow, opacity));
    }
    for (gap, seed, least, haze) in [(0.12, 3, 0.07, 0.55), (0.21, 8, 0.1, 0.0)] {
        for (x, dice) in stage.scatter(gap, seed).filter(|(x, _)| haze > 0.0 || x.abs() > 0.1) {
            let height = dice.roll(1, 0.8, 1.25) * (least + (0.4 - 0.35 * haze) * x.abs().min(0.9));
            peak(stage, (x, SHORE), height, haze, dice);
        }
    }

    stage.fade(stage.band(1.1, |_| SHORE), (SHORE, middle.mix(horizon, 0.3)), (0.93, land));
    for row in 0..14 {
        let dice = Dice { thing: row, seed: 11 };
        let (y, half) = (SHORE + 0.006 + 0.011 * row as f32, dice.roll(1, 0.02, 0.06));
        stage.tint(oval((dice.roll(2, -0.02, 0.02), y), half, 0.002), glow, 0.55 - 0.035 * row as f32);
    }
    for (x, dice) in stage.scatter(0.12, 12).filter(|(x, _)| x.abs() > 0.06) {
        let y = dice.roll(1, 0.8, 0.88);
        let at = standing((x, y), 0.015 + 0.45 * (y - SHORE));
        for (drop, colour) in [(0.13, land.mix(ICE, 0.25)), (0.0, middle.mix(ICE, 0.55))] {
            let corners = [(-1.0, 0.0), (-0.5, 0.16), (0.6, 0.14), (1.0, -0.02), (0.4, -0.16), (-0.6, -0.13)];
            stage.fill(polygon(&corners.map(|(x, y)| at(x, y - drop))), colour);
        }
    }

    let snow = middle.mix(ICE, 0.4);
    let bank = |x: f32| 0.955 - 0.035 * wave(x * 4.0, 15) - 0.05 * x.abs().min(1.0);
    let home = 0.55 * stage.reach;
    igloo(stage, (home, bank(home) + 0.012), 0.075, snow);
    stage.fade(stage.band(1.1, bank), (0.87, snow), (1.02, land.mix(snow, 0.25)));

    for (x, dice) in stage.scatter(0.026, 17) {
        let long = 0.025 + dice.roll(1, 0.1, 1.0).powi(2) * (0.06 + 0.12 * x.abs().min(1.0));
        stage.fade(
            polygon(&[(x - 0.017, 0.0), (x, long), (x + 0.017, 0.0)]),
            (0.0, top.mix(middle, 0.5)),
            (long, snow),
        );
        stage.tint(polygon(&[(x - 0.009, 0.0), (x, long), (x, 0.0)]), ICE, 0.2);
    }
    stage.motes(0.018, (0.05, 0.95), ICE.lighter(0.7));
}

/// Cut into faces, of which those towards the middle catch the sun.
fn peak(stage: &mut Stage, foot: Spot, height: f32, haze: f32, dice: Dice) {
    let Background { middle, horizon, land, .. } = stage.colours;
    let at = |x: f32, y: f32| standing(foot, height)(-x * foot.0.signum(), y);
    let (tip, knee) = (at(dice.roll(2, -0.12, 0.12), 1.0), at(dice.roll(3, -0.15, 0.15), 0.5));
    let (lit, shaded) = (at(0.36, dice.roll(4, 0.45, 0.7)), at(-0.38, dice.roll(5, 0.5, 0.75)));
    for (corners, colour) in [
        (&[at(-0.7, 0.0), shaded, tip, lit, at(0.7, 0.0)][..], land.mix(middle, 0.6)),
        (&[shaded, tip, knee], middle.mix(ICE, 0.2)),
        (&[tip, lit, at(0.7, 0.0), at(-0.12, 0.0), knee], middle.mix(ICE, 0.36)),
        (&[tip, lit, knee], middle.mix(ICE, 0.66).mix(horizon, 0.2)),
        (&[lit, at(0.7, 0.0), at(0.25, 0.0)], middle.mix(ICE, 0.5)),
    ] {
        let colour = colour.mix(middle.mix(horizon, 0.45), haze);
        stage.fade(polygon(corners), (foot.1 - 0.6 * height, colour), (foot.1, colour.mix(middle, 0.45)));
    }
}

fn igloo(stage: &mut Stage, foot: Spot, size: f32, snow: Rgb) {
    let Background { glow, land, .. } = stage.colours;
    let (at, joint) = (standing(foot, size), snow.mix(land, 0.4));
    stage.fade(disc(foot, size), (foot.1 - size, snow.mix(ICE, 0.6)), (foot.1, snow.mix(land, 0.15)));
    for (y, half, joints) in
        [(0.3, 0.94, [-0.7, 0.2, 0.65]), (0.57, 0.81, [-0.45, 0.0, 0.45]), (0.82, 0.56, [-0.3, 0.2, 0.2])]
    {
        stage.stroke(arc(at(-half, y), at(0.0, y - 0.1), at(half, y)), 0.02 * size, joint);
        for x in joints {
            stage.stroke(line(&[at(x, y - 0.05), at(x * 1.1, y - 0.28)]), 0.02 * size, joint);
        }
    }
    stage.fill(rounded(at(-0.62, 0.58), at(0.04, -0.5), size), snow.mix(ICE, 0.45));
    stage.fill(rounded(at(-0.5, 0.46), at(-0.08, -0.5), size), glow.deeper(0.15));
    stage.glow(at(-0.29, 0.2), 0.7 * size, glow, 0.4);
}

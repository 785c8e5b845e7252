//! Coral and fish, in shafts of sunlight.

use super::{
    noise::{Dice, wave},
    stage::{Stage, standing},
};
use crate::{
    Rgb,
    canvas::{Spot, arc, disc, line, oval, polygon, solid},
    shape::ramp,
    skin::Background,
};

const CORALS: [Rgb; 4] = [Rgb::hex(0xf06090), Rgb::hex(0xf09850), Rgb::hex(0xa868e8), Rgb::hex(0x40c8b0)];

pub(super) fn sky(water: Rgb, (x, y): Spot, colours: &Background) -> Rgb {
    let angle = (x + 0.25) / (y + 0.7);
    let shafts = ramp(0.35, 1.0, 0.7 * wave(angle * 13.0, 3) + 0.3 * wave(angle * 37.0, 4));
    let ripples = ramp(0.55, 0.95, wave(y * 70.0 + 3.0 * wave(x * 9.0, 5), 6)) * ramp(0.14, 0.0, y);
    water.lit(colours.glow, 0.2 * shafts * ramp(0.95, -0.1, y) + 0.16 * ripples)
}

pub(super) fn paint(stage: &mut Stage) {
    let Background { middle, horizon, glow, land, .. } = stage.colours;
    let far = middle.mix(horizon, 0.3).mix(glow, 0.05);
    let rocks = |x: f32| 0.86 - 0.14 * wave(x * 3.4, 8) - 0.03 * wave(x * 15.0, 9);
    for (x, dice) in stage.scatter(0.11, 2) {
        branch(stage, (x, rocks(x) + 0.01), 0.0, dice.roll(1, 0.018, 0.035), 3, far, dice);
    }
    stage.fade(stage.band(1.1, rocks), (0.7, far), (0.95, horizon));
    for (x, dice) in stage.scatter(0.42, 3) {
        let (y, colour) = dice.pick(&[(0.5, CORALS[1]), (0.24, glow), (0.36, CORALS[0])]);
        for member in (0..9).map(|member| Dice { thing: member, seed: dice.thing }) {
            let spot = (x + 0.026 * (member.thing - 4) as f32, y + member.roll(2, -0.06, 0.06));
            fish(stage, spot, member.roll(3, 0.011, 0.018), middle.mix(colour, 0.55));
        }
    }
    for (x, dice) in stage.scatter(0.075, 4).filter(|(x, dice)| x.abs() > dice.roll(2, 0.1, 0.9)) {
        kelp(
            stage,
            x,
            dice.roll(1, 0.25, 0.4) + 0.25 * x.abs().min(1.0),
            land.mix(CORALS[3], dice.roll(3, 0.15, 0.35)),
        );
    }

    let bed = |x: f32| 0.95 - 0.06 * wave(x * 5.0, 12);
    for (x, dice) in stage.scatter(0.135, 6) {
        let colour = dice.pick(&CORALS).mix(horizon, 0.32);
        branch(
            stage,
            (x, bed(x) + 0.01),
            dice.roll(2, -0.2, 0.2),
            dice.roll(1, 0.035, 0.062),
            3,
            colour,
            dice,
        );
    }
    stage.fade(stage.band(1.1, bed), (0.89, horizon.mix(glow, 0.12)), (1.0, land));
    for (x, dice) in stage.scatter(0.16, 7) {
        sponges(stage, (x + 0.07, 1.0), dice.roll(1, 0.05, 0.09), dice.pick(&CORALS[1..]).mix(land, 0.45));
    }
    for (x, dice) in stage.scatter(0.035, 9) {
        let (y, size) = (dice.roll(1, 0.05, 0.85), 0.003 + 0.011 * dice.roll(2, 0.0, 1.0).powi(3));
        stage.canvas.stroke(disc((x, y), size), 0.0014, &solid(glow, 0.35));
        stage.tint(disc((x - 0.35 * size, y - 0.35 * size), 0.25 * size), glow, 0.6);
    }
}

fn branch(stage: &mut Stage, from: Spot, lean: f32, long: f32, forks: i32, colour: Rgb, dice: Dice) {
    let (sin, cos) = lean.sin_cos();
    let to = (from.0 + long * sin, from.1 - long * cos);
    stage.stroke(arc(from, (to.0, (from.1 + to.1) / 2.0), to), long * 0.34, colour);
    for side in [-1, 1].into_iter().filter(|_| forks > 0) {
        let dice = Dice { thing: dice.thing * 3 + side, ..dice };
        let lean = 0.6 * lean + side as f32 * dice.roll(4, 0.4, 0.8);
        branch(stage, to, lean, long * dice.roll(5, 0.66, 0.9), forks - 1, colour.lighter(0.04), dice);
    }
}

fn fish(stage: &mut Stage, centre: Spot, size: f32, colour: Rgb) {
    let at = standing(centre, size);
    stage.fill(polygon(&[at(-0.6, 0.0), at(-1.6, 0.55), at(-1.35, 0.0), at(-1.6, -0.55)]), colour);
    stage.fill(oval(centre, size, 0.52 * size), colour);
    stage.fill(disc(at(0.55, 0.1), 0.1 * size), stage.colours.land);
}

fn kelp(stage: &mut Stage, x: f32, tall: f32, colour: Rgb) {
    let edge = |step: i32, side: f32| {
        let up = step as f32 / 40.0;
        let half = 0.013 * (1.0 - up.powi(3)) * (1.0 + 0.25 * (up * 40.0 + side).sin());
        (x + 0.02 * (up * tall * 22.0 + x * 40.0).sin() + side * half, 1.0 - up * tall)
    };
    let sides = (0..=40).map(|step| edge(step, -1.0)).chain((0..40).rev().map(|step| edge(step, 1.0)));
    stage.fade(polygon(&sides.collect::<Vec<_>>()), (1.0 - tall, colour), (1.0, stage.colours.land));
}

fn sponges(stage: &mut Stage, foot: Spot, size: f32, colour: Rgb) {
    let at = standing(foot, size);
    for (x, y, shade) in [(-0.36, 0.62, 0.25), (0.38, 0.5, 0.15), (0.02, 0.9, 0.0)] {
        stage.stroke(line(&[at(0.4 * x, 0.0), at(x, y)]), 0.28 * size, colour.mix(stage.colours.land, shade));
        stage.fill(oval(at(x, y + 0.04), 0.09 * size, 0.05 * size), stage.colours.land);
    }
}

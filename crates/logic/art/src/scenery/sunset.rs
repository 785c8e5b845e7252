//! A striped sun over a grid.

use super::stage::Stage;
use crate::{
    Rgb,
    canvas::{Canvas, Spot, gradient, line, polygon},
    shape::{length, ramp},
    skin::Background,
};

const HORIZON: f32 = 0.8;

pub(super) fn paint(stage: &mut Stage) {
    stage.stars();
    paint_grid(&mut stage.canvas, stage.reach, &stage.colours);
}

pub(super) fn sky(sky: Rgb, (x, y): Spot, colours: &Background) -> Rgb {
    let distance = length(x, y - 0.66) - 0.3;
    let slits = ramp(-0.04, 0.04, ((y * 26.0).fract() - 0.5).abs() * 2.0 - ramp(0.5, 0.95, y) + 0.04);
    let sun = colours.glow.mix(colours.horizon, ramp(0.3, 0.85, y));
    sky.lit(colours.horizon, 0.25 * ramp(0.35, -0.1, distance))
        .mix(sun, 0.6 * ramp(0.002, -0.002, distance) * slits)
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

//! What the sceneries paint with.

use tiny_skia::Path;

use super::noise::{Dice, chance};
use crate::{
    Rgb,
    canvas::{Canvas, Spot, disc, gradient, halo, line, oval, polygon, solid},
    shape::ramp,
    skin::Background,
};

pub(super) struct Stage {
    pub canvas: Canvas,
    /// From the middle to either side.
    pub reach: f32,
    pub colours: Background,
}

impl Stage {
    pub fn fill(&mut self, path: Option<Path>, colour: Rgb) {
        self.tint(path, colour, 1.0);
    }

    pub fn tint(&mut self, path: Option<Path>, colour: Rgb, opacity: f32) {
        self.canvas.fill(path, &solid(colour, opacity));
    }

    /// Fills with one colour at one height, turning to another lower down.
    pub fn fade(&mut self, path: Option<Path>, (top, upper): (f32, Rgb), (bottom, lower): (f32, Rgb)) {
        self.canvas.fill(path, &gradient(top, bottom, &[(upper, 1.0), (lower, 1.0)]));
    }

    pub fn stroke(&mut self, path: Option<Path>, width: f32, colour: Rgb) {
        self.canvas.stroke(path, width, &solid(colour, 1.0));
    }

    pub fn glow(&mut self, centre: Spot, radius: f32, colour: Rgb, strength: f32) {
        self.canvas.fill(disc(centre, radius), &halo(centre, radius, colour, strength));
    }

    /// A sun or a moon.
    pub fn orb(&mut self, centre: Spot, radius: f32) {
        let light = self.colours.glow;
        self.glow(centre, radius * 3.6, light, 0.4);
        self.fill(disc(centre, radius), light.mix(self.colours.horizon, 0.3));
    }

    /// Places across the whole width, `gap` apart on average. A wider window only adds more at its sides.
    pub fn scatter(&self, gap: f32, seed: i32) -> impl Iterator<Item = (f32, Dice)> + use<> {
        let count = (self.reach / gap) as i32 + 2;
        (-count..=count)
            .map(move |thing| Dice { thing, seed })
            .map(move |dice| ((dice.thing as f32 + dice.roll(0, -0.35, 0.35)) * gap, dice))
    }

    /// Everything between a skyline and the height `edge`.
    pub fn band(&self, edge: f32, skyline: impl Fn(f32) -> f32) -> Option<Path> {
        let steps = (self.reach * 120.0) as i32 + 1;
        let line = (-steps..=steps).map(|step| step as f32 / 120.0).map(|x| (x, skyline(x)));
        polygon(&line.chain([(self.reach + 0.1, edge), (-self.reach - 0.1, edge)]).collect::<Vec<_>>())
    }

    /// Specks of light between two heights.
    pub fn motes(&mut self, gap: f32, (top, bottom): (f32, f32), colour: Rgb) {
        for (x, dice) in self.scatter(gap, 90) {
            let (spot, size) = ((x, dice.roll(1, top, bottom)), dice.roll(2, 0.001, 0.0028));
            self.glow(spot, size * 5.0, colour, 0.4);
            self.tint(disc(spot, size), colour, dice.roll(3, 0.4, 0.9));
        }
    }

    /// A heap of puffs standing on `(x, y)`, lit from above.
    pub fn cloud(&mut self, (x, y): Spot, size: f32, top: Rgb, bottom: Rgb) {
        for (across, wide, tall) in
            [(-1.15, 0.6, 0.42), (-0.35, 0.8, 0.8), (0.55, 0.65, 0.58), (1.3, 0.55, 0.32), (0.0, 1.9, 0.2)]
        {
            let puff = oval((x + across * size, y - tall * size), wide * size, tall * size);
            self.fade(puff, (y - 1.6 * size, top), (y, bottom));
        }
    }

    pub fn stars(&mut self) {
        let (canvas, reach) = (&mut self.canvas, self.reach);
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
}

/// Turns a drawing's own points, with `y` upwards from its `foot`, into the stage's.
pub(super) fn standing(foot: Spot, size: f32) -> impl Fn(f32, f32) -> Spot + Copy {
    move |x, y| (foot.0 + x * size, foot.1 - y * size)
}

use chainfall_rules::puyo::Colour;
use serde::{Deserialize, Serialize};
use tiny_skia::Path;

use crate::{
    Rgb,
    canvas::{Canvas, Spot, arc, disc, line, oval, solid},
    shape::{coverage, length},
};

/// What a puyo's face is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mood {
    /// Its own expression.
    Calm,
    /// Eyes shut, for a blink or a landing.
    Blinking,
    /// Wide-eyed, about to burst.
    Startled,
}

impl Mood {
    pub(crate) const ALL: [Self; 3] = [Self::Calm, Self::Blinking, Self::Startled];
}

const SIDES: [f32; 2] = [-1.0, 1.0];

pub(crate) fn paint_face(canvas: &mut Canvas, colour: Colour, mood: Mood, body: Rgb) {
    let mut face = Face { ink: body.deeper(1.0).mix(Rgb::INK, 0.6), canvas };
    match (mood, colour) {
        (Mood::Calm, Colour::Red) => face.fierce(),
        (Mood::Calm, Colour::Green) => face.eager(),
        (Mood::Calm, Colour::Blue) => face.sleepy(),
        (Mood::Calm, Colour::Yellow) => face.cheerful(),
        (Mood::Calm, Colour::Purple) => face.one_eyed(),
        (Mood::Blinking, _) => face.shut(),
        (Mood::Startled, _) => face.startled(),
    }
}

pub(crate) fn paint_jammer_face(canvas: &mut Canvas, radius: f32) {
    for side in SIDES {
        let eye = line(&[(side * 0.5 * radius, 0.04), (side * 0.2 * radius, 0.06)]);
        canvas.stroke(eye, 0.15 * radius, &solid(Rgb::WHITE, 0.95));
    }
}

struct Face<'a> {
    canvas: &'a mut Canvas,
    ink: Rgb,
}

impl Face<'_> {
    fn draw(&mut self, path: Option<Path>, width: f32) {
        self.canvas.stroke(path, width, &solid(self.ink, 1.0));
    }

    /// An eye that is open below the line `y = lid.0 + lid.1 * x`, measured from its centre.
    fn eye(&mut self, centre: Spot, size: Spot, pupil: (Spot, f32), lid: Option<Spot>) {
        let (pixel, ink) = (self.canvas.pixel(), self.ink);
        self.canvas.shade(|(x, y)| {
            let (x, y) = (x - centre.0, y - centre.1);
            let ball = (length(x / size.0, y / size.1) - 1.0) * size.0.min(size.1);
            let white = lid.map_or(ball, |(height, slope)| ball.max(height + slope * x - y));
            if white > 0.06 {
                return None;
            }
            let ((dx, dy), radius) = pupil;
            let (x, y) = (x - dx, y - dy);
            let sparkle = length(x + radius * 0.35, y + radius * 0.45) - radius * 0.33;
            let dark = coverage(length(x, y * 0.88) - radius, pixel) * coverage(-sparkle, pixel);
            let colour = ink.mix(Rgb::WHITE.mix(ink, dark), coverage(white, pixel));
            Some((colour, coverage(white - 0.026, pixel)))
        });
    }

    fn fierce(&mut self) {
        for side in SIDES {
            let lid = Some((-0.055, -side * 0.5));
            self.eye((side * 0.17, 0.02), (0.135, 0.14), ((-side * 0.03, 0.03), 0.068), lid);
            self.draw(line(&[(side * 0.04, 0.015), (side * 0.32, -0.125)]), 0.052);
        }
        self.draw(arc((-0.06, 0.27), (0.0, 0.225), (0.06, 0.27)), 0.036);
    }

    fn eager(&mut self) {
        for side in SIDES {
            self.eye((side * 0.165, -0.01), (0.135, 0.155), ((-side * 0.02, 0.0), 0.078), None);
        }
        self.draw(arc((-0.13, 0.22), (0.0, 0.35), (0.13, 0.22)), 0.04);
    }

    fn sleepy(&mut self) {
        for side in SIDES {
            let lid = Some((-0.01, side * 0.14));
            self.eye((side * 0.175, 0.06), (0.135, 0.125), ((-side * 0.01, 0.03), 0.064), lid);
            self.draw(line(&[(side * 0.035, 0.02), (side * 0.325, 0.06)]), 0.042);
        }
        self.canvas.fill(oval((0.0, 0.29), 0.04, 0.032), &solid(self.ink, 1.0));
    }

    fn cheerful(&mut self) {
        for side in SIDES {
            self.canvas.fill(oval((side * 0.27, 0.15), 0.075, 0.048), &solid(Rgb::hex(0xff5a4a), 0.55));
            self.canvas.fill(oval((side * 0.15, -0.01), 0.066, 0.11), &solid(self.ink, 1.0));
            self.canvas.fill(disc((side * 0.15 - 0.018, -0.055), 0.03), &solid(Rgb::WHITE, 1.0));
        }
        let mouth = arc((-0.095, 0.16), (0.0, 0.37), (0.095, 0.16));
        self.canvas.fill(mouth, &solid(self.ink, 1.0));
    }

    fn one_eyed(&mut self) {
        self.eye((0.0, 0.03), (0.215, 0.19), ((0.0, 0.0), 0.105), None);
        self.draw(arc((-0.07, 0.31), (0.02, 0.36), (0.11, 0.29)), 0.034);
    }

    fn shut(&mut self) {
        for side in SIDES {
            self.draw(line(&[(side * 0.27, -0.04), (side * 0.09, 0.04), (side * 0.27, 0.11)]), 0.055);
        }
    }

    fn startled(&mut self) {
        for side in SIDES {
            self.eye((side * 0.185, -0.04), (0.165, 0.2), ((0.0, 0.0), 0.04), None);
        }
        self.canvas.fill(oval((0.0, 0.28), 0.065, 0.08), &solid(self.ink, 1.0));
    }
}
